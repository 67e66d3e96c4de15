// Runs the pinned pnpm, so that a fresh clone needs nothing but Node. pnpm installs before it runs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const result = spawnSync("npx", ["-y", manifest.packageManager, ...process.argv.slice(2)], {
  stdio: "inherit",
  shell: process.platform === "win32",
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" },
});
if (result.error) console.error(`Could not start npx: ${result.error.message}`);
process.exit(result.status ?? 1);
