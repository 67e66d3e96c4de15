import { managerWithVerbs, type PackageManager } from "../manager.ts";

/** Without a version, `install` restores the one that the project pins. */
export const versionManager: PackageManager = managerWithVerbs({
  programs: "nvm fnm volta nodenv pyenv rbenv goenv asdf mise",
  registry: "toolchain",
  dryRun: "-l --list",
  add: "install",
  upgrade: "upgrade",
  run: "exec x run",
});

export const rustup: PackageManager = managerWithVerbs({
  programs: "rustup",
  registry: "toolchain",
  valued: "--toolchain --profile -c --component -t --target",
  add: "install add",
  upgrade: "update",
  run: "run",
  groups: "component target toolchain self",
});
