import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { TOOLS_DIR } from "../paths.ts";

export interface PinnedPackage {
  name: string;
  version: string;
}

/** Installs a host once, and returns its `node_modules`. Throws if it cannot: no test is skipped. */
export async function installHost({ name, version }: PinnedPackage): Promise<string> {
  const folder = path.join(TOOLS_DIR, "hosts", `${path.basename(name)}-${version}`);
  const modules = path.join(folder, "node_modules");
  if (fs.existsSync(modules)) return modules;

  // Test files run side by side, so each installs aside and the first to finish is kept.
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  const aside = fs.mkdtempSync(`${folder}-installing-`);
  try {
    const flags = ["--prefix", aside, "--ignore-scripts", "--no-audit", "--no-fund"];
    const { INSTALL_CA_CERTS } = process.env;
    const env = INSTALL_CA_CERTS ? { NODE_EXTRA_CA_CERTS: INSTALL_CA_CERTS } : {};
    await execa("npm", ["install", ...flags, `${name}@${version}`], { cwd: aside, env });
    if (!fs.existsSync(modules)) fs.renameSync(aside, folder);
  } finally {
    fs.rmSync(aside, { recursive: true, force: true });
  }
  return modules;
}
