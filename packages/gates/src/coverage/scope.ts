import { isVendored, relativeTo } from "../detect/source-files.ts";
import type { Job } from "../engine/job.ts";
import { isOwnFile } from "../tests/selection.ts";
import { belongsToTests } from "../tests/test-files.ts";

const SETTINGS = [
  /\.d\.[cm]?ts$/,
  /(^|\/)\./,
  /^[^/]*[.-](config|conf|setup|workspace)(\.[\w-]+)?\.[cm]?[jt]sx?$/,
  /(^|\/)(jest|vite|vitest|webpack|rollup|babel|eslint|tsup)\.[\w.-]+\.[cm]?[jt]s$/,
  /\.(stories|bench)\.[cm]?[jt]sx?$/,
  /(^|\/)(setup-?Tests?|test-?Setup|gulpfile|gruntfile)\.[cm]?[jt]sx?$/i,
  /(^|\/)(conftest|setup|noxfile|manage|wsgi|asgi|sitecustomize)\.py$/,
];

const SIDE_FOLDER =
  /^(scripts?|tools|tooling|docs?|examples?|samples?|demos?|playground|bench(marks?)?|dist|build|vendor|public|static)\/|(^|\/)(migrations|alembic)\//;

/** Code that tests are meant to run, as opposed to tests, settings and type declarations. */
export function isSource(file: string): boolean {
  return (
    !belongsToTests(file) && !isVendored(file) && !SETTINGS.some((pattern) => pattern.test(file))
  );
}

/** The check's changed source files, before the project's coverage settings narrow them. */
export function changedSources(job: Job, isCode: (file: string) => boolean): string[] {
  return [...(job.options.changes ?? [])]
    .filter(([file, lines]) => lines.length > 0 && isCode(file) && isOwnFile(job, file))
    .map(([file]) => file)
    .filter((file) => isSource(relativeTo(job.check.project, file)));
}

/** Code that a project keeps beside its product. `file` is relative to the project's folder. */
export function isBesideProduct(file: string): boolean {
  return SIDE_FOLDER.test(file);
}
