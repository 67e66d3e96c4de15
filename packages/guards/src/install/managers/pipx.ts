import { Arguments, isOneOf } from "../../options.ts";
import {
  adds,
  fetchesAndRuns,
  onlyPrints,
  type PackageManager,
  subcommandOf,
  upgrades,
} from "../manager.ts";
import { remoteRequirements } from "./pip.ts";

const VALUED =
  "--spec --python --index-url -i --pip-args --suffix --preinstall --with -r --requirement";

export const pipx: PackageManager = {
  programs: "pipx",
  registry: "pip",
  read({ args }) {
    const { verb, args: rest, operands, given } = subcommandOf(args, VALUED);
    if (verb === "run") {
      const own = new Arguments(rest, { valued: VALUED, leading: true });
      const specs = own.has("--spec") ? own.values("--spec") : own.operands.slice(0, 1);
      return fetchesAndRuns(remoteRequirements(specs).filter((spec) => !/^[^:]*\.py$/.test(spec)));
    }
    if (verb === "runpip") return { runs: { words: ["pip", ...rest.slice(1)] } };
    if (onlyPrints(given)) return {};
    if (isOneOf(verb, "upgrade upgrade-all reinstall reinstall-all")) return upgrades(operands);
    if (verb === "inject") return adds(remoteRequirements(operands.slice(1)));
    return verb === "install" ? adds(remoteRequirements(operands)) : {};
  },
};
