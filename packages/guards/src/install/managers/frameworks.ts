// Tools that call the project's package manager, or the system's, by themselves.
import {
  adds,
  managerWithVerbs,
  onlyPrints,
  type PackageManager,
  subcommandOf,
} from "../manager.ts";

export const framework: PackageManager = managerWithVerbs({
  programs: "expo astro ng",
  registry: "npm",
  dryRun: "--check",
  add: "add install update",
});

/** Its browsers are pinned by its own version, so fetching those is a restore. */
export const playwright: PackageManager = {
  programs: "playwright",
  registry: "system",
  read({ args }) {
    const { verb, given } = subcommandOf(args);
    const needsSystem = verb === "install-deps" || given.has("--with-deps");
    return needsSystem && !onlyPrints(given) ? adds(["playwright-deps"]) : {};
  },
};
