import text from "./default-handbook.md?raw";

/** The handbook that agents receive when a project names none of its own. Markdown. */
export const DEFAULT_HANDBOOK: string = text;
