import { isOneOf } from "../../options.ts";
import {
  adds,
  onlyPrints,
  type PackageManager,
  runsCommand,
  subcommandOf,
  upgrades,
} from "../manager.ts";

const VALUED = `-n --name -p --prefix -c --channel -f --file --clone --revision --solver -r
  --root-prefix --cwd`;

export const conda: PackageManager = {
  programs: "conda mamba micromamba",
  registry: "conda",
  read({ args }) {
    const { verb, args: rest, operands, given } = subcommandOf(args, VALUED);
    if (verb === "run") return runsCommand(rest, VALUED);
    if (onlyPrints(given, "-d")) return {};
    const restores = given.values("-f --file");
    if (verb === "env") {
      return isOneOf(operands[0], "create update")
        ? { restores: [...restores, "environment.yml"] }
        : {};
    }
    if (isOneOf(verb, "update upgrade"))
      return restores.length > 0 ? { restores } : upgrades(operands);
    return isOneOf(verb, "install create") ? { ...adds(operands), restores } : {};
  },
};
