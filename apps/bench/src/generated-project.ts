import { TestProject } from "@agent-hooks/testkit";

const FILES_PER_FOLDER = 100;

/** A committed repository of this many small modules, whose one test is a command. */
export function generatedProject(fileCount: number): TestProject {
  const files = Array.from({ length: fileCount }, (_, index) => [
    `src/${Math.floor(index / FILES_PER_FOLDER)}/module${index}.js`,
    `export const value = ${index};\n`,
  ]);
  const project = new TestProject({}, { commit: false });
  project.git("config", "gc.auto", "0");
  project.write({
    ...Object.fromEntries(files),
    "package.json": { type: "module" },
    "agent-hooks.config.json": { gates: { tests: { run: "node -e 0" } } },
  });
  project.commit();
  return project;
}

/** Git reads again every file that is as new as its index, which no settled repository has. */
export async function settle(project: TestProject): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 1100));
  project.git("update-index", "--really-refresh", "--force-write-index");
}
