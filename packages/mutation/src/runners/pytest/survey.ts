import type { Effects } from "../../embedded/messages.ts";
import type { SurveyedFile } from "../runner.ts";
import type { Surveyed } from "./answers.ts";

/** `a/test_b.py::TestC::test_d` is `TestC::test_d` in its file. */
export function nameInFile(nodeId: string): string {
  return nodeId.replace(/^.*?::/s, "");
}

/** What the worker recorded of one file. `file` and the loaded files are absolute. */
export function surveyedFile(
  file: string,
  surveyed: Surveyed,
  repoPath: (file: string) => string | undefined,
): SurveyedFile {
  const tests = surveyed.tests.filter((test) => test.file === file);
  const has = (effects: Effects): boolean => tests.some((test) => test.effects === effects);
  const effects = (["shared", "files"] as const).find(has) ?? "none";
  const loaded = surveyed.loaded[file]?.flatMap((module) => repoPath(module) ?? []);
  const path = repoPath(file) ?? file;
  return {
    unit: path,
    path,
    ms: tests.reduce((sum, test) => sum + test.ms, 0),
    loops: tests.reduce((sum, test) => sum + test.loops, 0),
    effects,
    tests: tests.map(({ id, ms, hits, loops }) => ({ id, name: nameInFile(id), ms, hits, loops })),
    hits: [],
    // A subprocess loads what it likes.
    loaded: effects === "shared" ? undefined : loaded,
  };
}
