import { fileURLToPath } from "node:url";

/** The app's bundled command, which the build copies. The path holds from `src` and from `dist`. */
export const RUNTIME_SOURCE: string = fileURLToPath(new URL("../dist/runtime", import.meta.url));
