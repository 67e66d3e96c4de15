import { managerWithVerbs, type PackageManager } from "../manager.ts";

export const composer: PackageManager = managerWithVerbs({
  programs: "composer",
  registry: "composer",
  valued: `-d --working-dir --with --prefer-install --ignore-platform-req --repository -s
    --stability`,
  // `update --lock` only refreshes the lock file's hash.
  dryRun: "--lock",
  add: "require req r",
  upgrade: "update u upgrade self-update selfupdate",
  fetchAndRun: "create-project",
  run: "exec",
  restore: "install i",
  manifests: ["composer.json"],
  groups: "global",
});
