import { Arguments } from "../../options.ts";
import { adds, managerWithVerbs, type PackageManager, upgrades } from "../manager.ts";

// In apt, brew and apk, `update` only refreshes the list of packages.
const apt = managerWithVerbs({
  programs: "apt apt-get aptitude",
  registry: "apt",
  valued: "-o --option -t --target-release -c --config-file -a",
  dryRun: "-s --simulate --just-print --no-act --print-uris",
  add: "install reinstall build-dep satisfy",
  upgrade: "upgrade full-upgrade dist-upgrade safe-upgrade",
});

const brew = managerWithVerbs({
  programs: "brew",
  registry: "brew",
  valued: "--file --appdir --cc",
  dryRun: "-n",
  add: "install reinstall tap",
  upgrade: "upgrade",
  groups: "cask",
});

const apk = managerWithVerbs({
  programs: "apk",
  registry: "apk",
  valued: "-t --virtual -X --repository -p --root",
  dryRun: "-s --simulate",
  add: "add",
  upgrade: "upgrade",
});

const dnf = managerWithVerbs({
  programs: "dnf yum microdnf zypper",
  registry: "rpm",
  valued: "--enablerepo --disablerepo --repo --setopt --releasever -x --exclude",
  add: "install in reinstall groupinstall",
  upgrade: "update up upgrade dist-upgrade dup",
  groups: "group",
});

const others = managerWithVerbs({
  programs: "snap flatpak port choco winget scoop",
  registry: "system",
  valued: "--channel --version --source",
  add: "install",
  upgrade: "upgrade refresh",
});

const PACMAN_QUERIES =
  "-s --search -i --info -l --list -g --groups -p --print -c --clean -h --help";

const pacman: PackageManager = {
  programs: "pacman yay paru",
  registry: "pacman",
  read({ args }) {
    const given = new Arguments(args, { valued: "--config --ignore -r --root -b --dbpath" });
    if (given.has(PACMAN_QUERIES) || !given.has("-S --sync -U --upgrade")) return {};
    return given.has("-u --sysupgrade") ? upgrades(given.operands) : adds(given.operands);
  },
};

const packageFiles: PackageManager = {
  programs: "dpkg rpm",
  registry: "system",
  read({ args }) {
    const given = new Arguments(args);
    const installs = given.has("-i --install -U --upgrade") && !given.has("-q --query --test");
    return installs ? adds(given.operands) : {};
  },
};

export const SYSTEM_MANAGERS: PackageManager[] = [
  apt,
  brew,
  apk,
  dnf,
  others,
  pacman,
  packageFiles,
];
