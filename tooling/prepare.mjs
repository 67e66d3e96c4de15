// npm runs this after `npm install` in a clone, and when it installs the commands from a git URL.
// npm cannot link this workspace, so pnpm installs it and builds.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  // pnpm would trip over what npm has just put there.
  rmSync(new URL("node_modules", root), { recursive: true, force: true });
  // npm hands its own flags down, and `--global` or `--omit=dev` would spoil the inner install.
  const inherited = /^npm_config_(global|location|prefix|omit|production|package|call)$/i;
  const env = Object.entries(process.env).filter(([name]) => !inherited.test(name));
  const { status } = spawnSync(
    process.execPath,
    [fileURLToPath(new URL("tooling/pnpm.mjs", root)), "exec", "turbo", "run", "build"],
    { cwd: root, env: Object.fromEntries(env), stdio: "inherit" },
  );
  process.exitCode = status ?? 1;
}
