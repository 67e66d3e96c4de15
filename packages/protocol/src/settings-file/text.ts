/** A file's text, however an editor saved it: without its byte order mark, and with `\n` lines. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  // Unless it streams, Node takes windows-1252 for Latin-1, which has no curly quotes or dashes.
  const text = new TextDecoder(encoding).decode(bytes, { stream: encoding === "windows-1252" });
  return text.replace(/^\uFEFF+/, "").replace(/\r\r?\n|\r/g, "\n");
}

export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Settings start with an ASCII character, so a zero beside it is UTF-16 that has lost its mark.
  if (first && second === 0) return "utf-16le";
  if (first === 0 && second) return "utf-16be";
  const isUtf8 = Buffer.from(Buffer.from(bytes).toString()).equals(bytes);
  return isUtf8 ? "utf-8" : "windows-1252";
}
