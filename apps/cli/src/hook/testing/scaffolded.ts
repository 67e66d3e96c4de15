import fs from "node:fs";
import type { AuditRecord } from "@agent-hooks/auditor";
import type { HostName } from "@agent-hooks/protocol";
import { CREATE_BIN, calculatorProject, type Files, type TestProject } from "@agent-hooks/testkit";

/** A project that was set up as a user would, for the given hosts. */
export async function scaffolded(hosts: HostName[], files: Files = {}): Promise<TestProject> {
  const project = calculatorProject(files);
  const { exitCode, stderr } = await project.exec(process.execPath, [
    CREATE_BIN,
    "--yes",
    "--host",
    ...hosts,
  ]);
  if (exitCode !== 0) throw new Error(`The scaffolder failed: ${stderr}`);
  project.commit("Set up agent-hooks");
  return project;
}

export async function latestRecordOf(project: TestProject): Promise<AuditRecord> {
  return JSON.parse((await project.cli(["report", "--format", "json"])).stdout);
}

export function exists(project: TestProject, file: string): boolean {
  return fs.existsSync(project.path(file));
}
