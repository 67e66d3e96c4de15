import { isOneOf } from "../../options.ts";
import {
  adds,
  fetchesAndRuns,
  onlyPrints,
  type PackageManager,
  subcommandOf,
  upgrades,
} from "../manager.ts";
import { RESTORE } from "./node-verbs.ts";

export const deno: PackageManager = {
  programs: "deno",
  registry: "npm",
  read({ args }) {
    const { verb, operands, given } = subcommandOf(
      args,
      "-c --config -n --name --root -e --entrypoint",
    );
    if (verb === "eval") return { runs: { words: ["node", "-e", operands[0] ?? ""] } };
    if (onlyPrints(given)) return {};
    if (isOneOf(verb, "add install i")) {
      return { ...RESTORE, ...adds(operands.filter((spec) => !/^[^:]*\.[jt]s$/.test(spec))) };
    }
    if (verb === "update" || (verb === "outdated" && given.has("-u --update")))
      return upgrades(operands);
    const script = isOneOf(verb, "run x serve") ? (operands[0] ?? "") : verb;
    return /^(npm|jsr|https?):/.test(script) ? fetchesAndRuns([script]) : {};
  },
};
