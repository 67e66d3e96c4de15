import fs from "node:fs";
import path from "node:path";
import { CLI_BIN, temporaryFolder } from "@agent-hooks/testkit";
import { generatedProject, settle } from "../generated-project.ts";
import { checkTarget, runNode, timeInterleaved } from "../timing.ts";

const SIZES = [5_000, 50_000];
const CHANGED_SHARE = 1 / 5;
const MAX_MEGABYTES = 200;

/** Our own time and memory in an audit whose tests cost nothing, at two sizes ten times apart. */
export async function run(): Promise<void> {
  const folder = temporaryFolder();
  const [probe, peakFile] = [path.join(folder, "peak.cjs"), path.join(folder, "peak")];
  const writePeak = `require("fs").writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS))`;
  fs.writeFileSync(probe, `process.on("exit", () => ${writePeak});`);

  const times: number[] = [];
  for (const size of SIZES) {
    const project = generatedProject(size);
    await settle(project);
    const changed = project
      .git("ls-files", "src")
      .split("\n")
      .slice(0, size * CHANGED_SHARE);
    for (const file of changed) fs.appendFileSync(project.path(file), "export const more = 1;\n");

    const audit = (): string =>
      runNode(["--require", probe, CLI_BIN, "audit"], { cwd: project.root });
    const { median } = (await timeInterleaved({ audit }, { rounds: 3 })).audit;
    times.push(median);
    console.log(`${size} files, ${changed.length} changed: ${median.toFixed(0)} ms`);
    checkTarget(
      "peak memory in MB",
      Number(fs.readFileSync(peakFile, "utf8")) / 1024,
      MAX_MEGABYTES,
    );
    fs.rmSync(project.root, { recursive: true });
  }
  const [small = 0, large = 0] = times;
  checkTarget("time at ten times the size", large / small, 10);
  fs.rmSync(folder, { recursive: true });
}
