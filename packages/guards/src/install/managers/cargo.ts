import { isOneOf } from "../../options.ts";
import { adds, onlyPrints, type PackageManager, subcommandOf, upgrades } from "../manager.ts";

const VALUED = `-p --package -F --features --path --git --branch --tag --rev --version --vers --root
  --registry --index --rename --manifest-path --target --target-dir --profile --bin --example
  --precise -j --jobs --config --color -Z -C`;

/** Each of these fetches whatever the manifest declares before it does its own work. */
const BUILDS = "fetch vendor build b check c test t run r bench clippy doc nextest";

export const cargo: PackageManager = {
  programs: "cargo",
  registry: "cargo",
  read({ args }) {
    const withoutToolchain = args.slice(args[0]?.startsWith("+") ? 1 : 0);
    const { verb, operands, given } = subcommandOf(withoutToolchain, VALUED);
    if (isOneOf(verb, BUILDS))
      return { restores: [given.value("--manifest-path") ?? "Cargo.toml"] };
    if (onlyPrints(given, "-n --list --path")) return {};
    if (isOneOf(verb, "add install binstall")) return adds([...operands, ...given.values("--git")]);
    if (!isOneOf(verb, "update upgrade install-update") || given.has("-w --workspace")) return {};
    return upgrades([...operands, ...given.values("-p --package")]);
  },
};
