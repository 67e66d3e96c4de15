import type { Options } from "tsup";

type TsupPlugin = NonNullable<Options["plugins"]>[number];

/**
 * One character beyond Latin-1 doubles the memory that V8 needs for a bundle's text, and slows its
 * loading. esbuild escapes strings, and this escapes what is left, in patterns and comments. In
 * `String.raw` that would change the value, so the build must have esbuild rewrite templates.
 */
export const asciiOnlyPlugin: TsupPlugin = {
  name: "ascii-only",
  renderChunk: (code) => ({ code: code.replace(/\\[ -~]|\\?[\u0080-\uffff]/g, escaped) }),
};

function escaped(text: string): string {
  const unit = text.charCodeAt(text.length - 1);
  return unit < 0x80 ? text : `\\u${unit.toString(16).padStart(4, "0")}`;
}
