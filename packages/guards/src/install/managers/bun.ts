import { isOneOf } from "../../options.ts";
import { type PackageManager, subcommandOf } from "../manager.ts";
import { localTools, runsTool } from "./node-tools.ts";
import { changes, creates, execs, implicitRun, SHARED_VALUED } from "./node-verbs.ts";

const VALUED = `${SHARED_VALUED} --cwd -F --filter --backend --config --omit --linker --ca --cafile
  --concurrent-scripts --minimum-release-age`;

export const bun: PackageManager = {
  programs: "bun",
  registry: "npm",
  read(invocation, earlier) {
    const command = subcommandOf(invocation.args, VALUED);
    const { verb, args, given } = command;
    if (isOneOf(invocation.args[0], "-e --eval -p --print") || /\.[cm]?[jt]sx?$/.test(verb)) {
      return { runs: { words: ["node", ...invocation.args] } };
    }
    if (verb === "x") return runsTool(args, localTools(invocation, earlier));
    if (isOneOf(verb, "create c")) return creates(command);
    if (verb === "exec") return execs(args, "", true);
    if (verb === "run") return implicitRun(subcommandOf(args));
    const change = changes(command, "add a install i ci", "update upgrade");
    return { ...implicitRun(command), ...change, folder: given.value("--cwd") };
  },
};
