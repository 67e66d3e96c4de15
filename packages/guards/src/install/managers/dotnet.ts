import { isOneOf } from "../../options.ts";
import { adds, onlyPrints, type PackageManager, subcommandOf, upgrades } from "../manager.ts";

const VALUED = "-v --version -f --framework -s --source --tool-path --project";

export const dotnet: PackageManager = {
  programs: "dotnet",
  registry: "nuget",
  read({ args }) {
    const { verb, operands, given } = subcommandOf(args, VALUED);
    const [action, ...names] = operands;
    if (onlyPrints(given)) return {};
    if (verb === "add" && operands.includes("package")) {
      return adds(operands.slice(operands.indexOf("package") + 1));
    }
    if (!isOneOf(verb, "package tool workload new")) return {};
    if (action === "update") return upgrades(names);
    return isOneOf(action, "add install") ? adds(names) : {};
  },
};
