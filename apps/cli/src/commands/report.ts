import { type Command, Option } from "commander";
import { EXIT } from "../errors.ts";
import { asTyped } from "../report/index.ts";
import { renderLatest, renderTask } from "../report/latest.ts";
import { FORMATS, type Format } from "../report/render.ts";

const NOTHING_YET =
  "agent-hooks: Nothing has been audited here yet. Run `agent-hooks audit`, `run` or `batch` first.";

export function registerReport(program: Command): void {
  program
    .command("report")
    .description("Show the latest record or batch")
    .argument("[task]", "show one task of a batch, with all of its audit")
    .addOption(new Option("--format <format>", "how to write it").choices(FORMATS).default("text"))
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .action(async (task: string | undefined, { format }: { format: Format }) => {
      const cwd = process.cwd();
      const output = task === undefined ? renderLatest(cwd, format) : renderTask(cwd, task, format);
      const text = await output;
      if (text === undefined) {
        console.error(asTyped(NOTHING_YET));
      } else process.stdout.write(text);
      process.exitCode = text === undefined ? EXIT.unverified : 0;
    });
}
