import {
  type ManagerAction,
  onlyPrints,
  type PackageManager,
  subcommandOf,
  upgrades,
} from "../manager.ts";
import { runsTool } from "./node-tools.ts";
import { changes, creates, execs, implicitRun, RESTORE, SHARED_VALUED } from "./node-verbs.ts";

const VALUED = `${SHARED_VALUED} --cwd --mode --modules-folder --cache-folder --network-timeout
  --mutex --scope --pattern --from --include --exclude -j --jobs`;

function read(allArgs: string[]): ManagerAction {
  const command = subcommandOf(allArgs, VALUED);
  const { verb, args, operands, given } = command;
  const folder = given.value("--cwd");
  switch (verb) {
    case "":
      return onlyPrints(given, "-v --version") ? {} : { ...RESTORE, folder };
    case "workspace":
      return read(args.slice(1));
    case "workspaces":
      return args[0] === "foreach" ? read(args.slice(1)) : {};
    case "global":
      return read(args);
    case "dlx":
      return runsTool(args);
    case "create":
      return creates(command);
    case "exec":
      return execs(args, "", args.length === 1);
    case "run":
      return implicitRun(subcommandOf(args));
    case "set":
      return operands[0] === "version" ? upgrades([`yarn@${operands[1]}`]) : {};
    default: {
      const change = changes(command, "add install", "up upgrade upgrade-interactive");
      return { ...implicitRun(command), ...change, folder };
    }
  }
}

export const yarn: PackageManager = {
  programs: "yarn yarnpkg",
  registry: "npm",
  read: ({ args }) => read(args),
};
