/**
 * Text that is only known once the command runs is stood in for by one character. These are Unicode
 * noncharacters, so they survive being joined, split and parsed again, as in `sh -c "git $x"`.
 */
export const UNKNOWN = "\uFDD0";
/** Text from the network. */
export const DOWNLOADED = "\uFDD1";
/** The name of some existing file, as `find` or `ls` prints it. */
export const FILE_NAME = "\uFDD2";

const MARKERS = /[\uFDD0-\uFDD2]/g;

export function isKnown(text: string): boolean {
  return text.search(MARKERS) === -1;
}

/** True when nothing at all is known of the text. */
export function isOpaque(text: string): boolean {
  return /^[\uFDD0-\uFDD2]+$/.test(text.trim());
}

/** What is left of text that passed through a filter: only where it came from. */
export function obscure(text = ""): string {
  return [DOWNLOADED, FILE_NAME].find((marker) => text.includes(marker)) ?? UNKNOWN;
}

export function replaceMarkers(text: string, replacement: string): string {
  return text.replace(MARKERS, replacement);
}
