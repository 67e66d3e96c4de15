/** How the test adapters depart from a plain run of the whole suite. */
export type TestOptions = Record<string, never>;
