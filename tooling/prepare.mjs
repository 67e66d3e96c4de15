// npm runs this after `npm install` in a clone, and when it installs from a git URL. It cannot link
// this workspace, so pnpm installs it. Only the two commands are built: that takes seconds.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const STEPS = [
  ["install"],
  ["--dir", "apps/cli", "exec", "tsup", "--silent", "--config", "tsup.bin.config.ts"],
  ["--dir", "packages/create-agent-hooks", "exec", "tsup", "--silent", "--no-dts"],
];
/** npm hands its own flags down, and `--global` or `--omit=dev` would spoil the inner install. */
const INHERITED = /^(NODE_ENV|npm_config_(global|location|prefix|omit|production|package|call))$/i;

// The user agent would not tell who runs this: an npm that pnpm started passes pnpm's on.
if (path.basename(process.env.npm_execpath ?? "").startsWith("pnpm")) process.exit(0);

const root = fileURLToPath(new URL("..", import.meta.url));
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !INHERITED.test(key)));

// pnpm would trip over what npm has just put there.
rmSync(new URL("../node_modules", import.meta.url), { recursive: true, force: true });
for (const args of STEPS) {
  const options = { cwd: root, env, stdio: "inherit" };
  const { status } = spawnSync(process.execPath, ["tooling/pnpm.mjs", ...args], options);
  if (status !== 0) process.exit(status ?? 1);
}
