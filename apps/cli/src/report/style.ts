import picocolors from "picocolors";
import type { Tone } from "./gate-view.ts";

export type Style = Record<Tone | "bold" | "command", (text: string) => string>;

export interface TextOptions {
  /** Default: whether stdout takes colour. */
  color?: boolean;
}

export const MARKS: Record<Tone, string> = { good: "✓", bad: "✗", warn: "!", muted: "-" };

export function takesColor(stream: { isTTY?: boolean }): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0";
  return stream.isTTY === true && TERM !== "dumb";
}

export function styleFor({ color = takesColor(process.stdout) }: TextOptions): Style {
  const { green, red, yellow, dim, bold, cyan } = picocolors.createColors(color);
  return { good: green, bad: red, warn: yellow, muted: dim, bold, command: cyan };
}
