import fs from "node:fs";
import path from "node:path";

/**
 * Writes a cache file that parallel hooks may be reading: they see all of it or none. Where it
 * cannot be written, as in a read-only installation, nothing happens and no content is made.
 */
export function writeWhole(file: string, content: () => string | Uint8Array): void {
  const draft = `${file}.${process.pid}`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    fs.writeFileSync(draft, content());
    fs.renameSync(draft, file);
  } catch {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}
