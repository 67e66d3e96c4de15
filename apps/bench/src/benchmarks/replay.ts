import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import type { AuditRecord } from "@agent-hooks/auditor";
import { CLI_BIN, temporaryFolder } from "@agent-hooks/testkit";
import { execa } from "execa";

const USAGE =
  "Usage: npm run bench -- replay <repository> [--commits 40] [--to REF] [--touching PATH] [--setup COMMAND]";
const OPTIONS = {
  commits: { type: "string", default: "40" },
  to: { type: "string", default: "HEAD" },
  touching: { type: "string", default: "." },
  setup: { type: "string" },
} as const;

/**
 * Audits each of a repository's latest commits against its parent, in a temporary clone, and prints
 * the reason for every verdict that is not `verified`. `--setup` installs the clone's tools, once.
 */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [repository] = positionals;
  if (repository === undefined) throw new Error(USAGE);

  const clone = temporaryFolder();
  const inClone = execa({ cwd: clone });
  try {
    await inClone`git clone --quiet ${path.resolve(repository)} .`;
    await inClone`git checkout --quiet --detach ${values.to}`;
    if (values.setup) await inClone({ shell: true })(values.setup);
    const log =
      await inClone`git log --first-parent --min-parents=1 -n ${values.commits} --format=${"%h %s"} -- ${values.touching}`;

    const verdicts: string[] = [];
    for (const line of log.stdout.split("\n")) {
      await inClone`git checkout --quiet --force --detach ${line.slice(0, line.indexOf(" "))}`;
      const { stdout, stderr } = await inClone({
        reject: false,
      })`${process.execPath} ${CLI_BIN} audit --base HEAD^ --json`;
      if (stdout === "") throw new Error(stderr);
      const record: AuditRecord = JSON.parse(stdout);
      verdicts.push(record.verdict);
      console.log(`${record.verdict.padEnd(10)} ${line}`);
      for (const reason of reasonsOf(record)) console.log(`    ${reason}`);
    }
    const counts = [...new Set(verdicts)].map(
      (one) => `${verdicts.filter((other) => other === one).length} ${one}`,
    );
    console.log(`\n${verdicts.length} commits: ${counts.join(", ")}`);
  } finally {
    fs.rmSync(clone, { recursive: true, force: true });
  }
}

function reasonsOf({ gates, findings }: AuditRecord): string[] {
  const red = gates.filter(
    ({ blocking, status }) => blocking && ["failed", "error"].includes(status),
  );
  return [
    ...red.flatMap(({ name, summary, checks }) => [
      `${name}: ${summary}`,
      ...checks
        .flatMap((check) => check.findings)
        .map(
          ({ file, line, message, inherited }) =>
            `  ${inherited ? "old" : "new"} ${file}:${line} ${message.split("\n")[0]}`,
        ),
    ]),
    ...findings
      .filter(({ effect }) => effect !== "note")
      .map(({ kind, message }) => `${kind}: ${message}`),
  ];
}
