export { asTyped } from "./as-typed.ts";
export { oneLine, plain } from "./plain.ts";
export { withProgress } from "./progress.ts";
export { renderRecord } from "./render.ts";
export { takesColor } from "./style.ts";
export { renderGates } from "./text.ts";
