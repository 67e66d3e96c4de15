import { Arguments, isOneOf } from "../../options.ts";
import { adds, type PackageManager, subcommandOf } from "../manager.ts";
import { runsTool } from "./node-tools.ts";
import { changes, creates, execs, implicitRun, SHARED_VALUED } from "./node-verbs.ts";

const VALUED = `${SHARED_VALUED} -F --filter --filter-prod -C --dir --prefix --reporter --store-dir
  --virtual-store-dir --modules-dir --lockfile-dir --workspace-concurrency --child-concurrency
  --depth --package-import-method --node-linker --hoist-pattern --public-hoist-pattern
  --allow-build --global-dir --resume-from --fetch-timeout --fetch-retries --save-catalog-name
  --package`;

export const pnpm: PackageManager = {
  programs: "pnpm pnpx",
  registry: "npm",
  read(invocation) {
    if (invocation.program === "pnpx") return runsTool(invocation.args);
    const command = subcommandOf(invocation.args, VALUED);
    const { verb, args, operands, given } = command;
    const before = new Arguments(invocation.args, { valued: VALUED, leading: true });
    const folder = given.value("-C --dir --prefix");
    if (verb === "dlx") {
      return runsTool([...before.values("--package").flatMap((spec) => ["-p", spec]), ...args]);
    }
    if (verb === "create") return creates(command);
    if (verb === "exec") {
      return {
        ...execs(args, VALUED, before.has("-c --shell-mode")),
        folder: before.value("-C --dir"),
      };
    }
    if (isOneOf(verb, "recursive multi m")) return pnpm.read({ ...invocation, args }, []);
    if (verb === "env" && isOneOf(operands[0], "use add")) {
      return adds(operands.slice(1).map((version) => `node@${version}`));
    }
    if (verb === "add" && given.has("--workspace")) return {};
    const change = changes(
      command,
      "add install i install-test it ci",
      "update up upgrade self-update",
    );
    return { ...implicitRun(command), ...change, folder };
  },
};
