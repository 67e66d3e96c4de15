export { readJsonc } from "./jsonc.ts";
export { checkSettings, parseSettings } from "./parse-settings.ts";
export { closestWord } from "./spelling.ts";
export { decodeText, encodingOf } from "./text.ts";
