import { existsSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser in CHROMIUM or on PATH. Only for root, as in a container, is one installed. */
export async function findChromium(): Promise<string> {
  if (!onPath() && process.getuid?.() === 0) {
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    await execa("apt-get", ["update"]);
    await execa("apt-get", ["install", "-y", "--no-install-recommends", "chromium"], { env });
  }
  const found = onPath();
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

function onPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM ?? candidates.find(existsSync);
}
