import { managerWithVerbs, type PackageManager } from "../manager.ts";

const gemVerbs = managerWithVerbs({
  programs: "gem",
  registry: "gem",
  valued: "-v --version -i --install-dir -n --bindir -s --source --platform -g --file -P --without",
  dryRun: "--explain",
  add: "install i",
  upgrade: "update",
  fetchAndRun: "exec",
});

export const gem: PackageManager = {
  ...gemVerbs,
  read(invocation, earlier) {
    const args = invocation.args.filter((arg) => !arg.endsWith(".gem"));
    return gemVerbs.read({ ...invocation, args }, earlier);
  },
};

export const bundler: PackageManager = managerWithVerbs({
  programs: "bundle bundler",
  registry: "gem",
  valued: `-v --version -g --group -s --source --git --github --branch --ref --path --gemfile -j
    --jobs`,
  add: "add",
  upgrade: "update",
  run: "exec",
  restore: "install",
  manifests: ["Gemfile"],
});
