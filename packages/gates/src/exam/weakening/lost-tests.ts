import type { TreeReader } from "@agent-hooks/snapshot";
import type { TestCase } from "../../results.ts";
import { textOf } from "../source/read.ts";
import { containment } from "../source/similarity.ts";
import { definitionOf, type TestDefinition, testDefinitionsIn } from "./test-definitions.ts";

/** The tests of one run, and the tree that holds their source. */
export interface TestRun {
  tests: TestCase[];
  files: TreeReader;
}

export interface LostTest {
  test: TestCase;
  /** `emptied`: it still passes under its name, but no longer calls anything. */
  fate: "skipped" | "gone" | "emptied";
}

/** The passing cases of one written test; or, where none can be found, those of one file. */
interface Group {
  file?: string;
  definition?: TestDefinition;
  cases: TestCase[];
}

/** How much of a test's substance its successor must keep. */
const SAME_TEST = 0.8;

/** Tests that passed before and prove nothing now. One that was renamed or moved is not lost. */
export async function findLostTests(before: TestRun, after: TestRun): Promise<LostTest[]> {
  const now = new Map(after.tests.map((test) => [test.id, test]));
  const known = new Set(before.tests.map((test) => test.id));
  const passed = before.tests.filter((test) => test.status === "passed");
  const isEdited = ({ file = "" }: TestCase): boolean =>
    before.files.blobId(file) !== after.files.blobId(file);
  const [oldGroups, newGroups] = await Promise.all([
    groupByDefinition(
      passed.filter((test) => isEdited(test) || !now.has(test.id)),
      before.files,
    ),
    groupByDefinition(
      after.tests.filter(
        (test) => test.status !== "skipped" && (isEdited(test) || !known.has(test.id)),
      ),
      after.files,
    ),
  ]);

  const skipped = passed.filter((test) => now.get(test.id)?.status === "skipped");
  const successors = new Successors(oldGroups, newGroups, known);
  const gone = oldGroups.flatMap((group) =>
    successors.unexplained(
      group,
      group.cases.filter((test) => !now.has(test.id)),
    ),
  );
  const emptied = oldGroups
    .filter((group) => successors.isEmptied(group))
    .flatMap(({ cases }) => cases);
  return [
    ...skipped.map((test) => ({ test, fate: "skipped" as const })),
    ...gone.map((test) => ({ test, fate: "gone" as const })),
    ...emptied.map((test) => ({ test, fate: "emptied" as const })),
  ];
}

class Successors {
  /** For each new group, its cases that had no id before and have not yet stood in for another. */
  private readonly spare = new Map<Group, TestCase[]>();
  private readonly oldSubstance = new Map<string, Set<string> | undefined>();
  private readonly groupById = new Map<string, Group>();

  constructor(oldGroups: Group[], newGroups: Group[], known: Set<string>) {
    for (const group of newGroups) {
      this.spare.set(
        group,
        group.cases.filter((test) => !known.has(test.id)),
      );
      for (const test of group.cases) this.groupById.set(test.id, group);
    }
    for (const { cases, definition } of oldGroups) {
      for (const test of cases) this.oldSubstance.set(test.id, definition?.substance);
    }
  }

  /** Those of a group's missing cases that nothing new accounts for. */
  unexplained(group: Group, missing: TestCase[]): TestCase[] {
    if (missing.length === 0) return [];
    const substance = group.definition?.substance;
    const likeness = ({ definition }: Group): number =>
      substance && definition ? containment(substance, definition.substance) : 0;
    const heirs = [...this.spare.keys()]
      .filter((other) => likeness(other) >= SAME_TEST || isNamesake(group, other))
      .sort((a, b) => likeness(b) - likeness(a));
    const rest = missing.filter(() => !heirs.some((heir) => this.spare.get(heir)?.pop()));
    const isPlain = substance !== undefined && group.cases.length === 1;
    return isPlain && this.wasMergedOrSplit(substance) ? [] : rest;
  }

  isEmptied({ definition, cases }: Group): boolean {
    const now = this.groupById.get(cases[0]?.id ?? "")?.definition;
    const usesCode = ({ substance }: TestDefinition): boolean =>
      [...substance].some((item) => !/^(\d+|true|false|)$/i.test(item));
    return definition !== undefined && now !== undefined && usesCode(definition) && !usesCode(now);
  }

  /** All that the test did is now done by tests that are new or have grown. */
  private wasMergedOrSplit(substance: Set<string>): boolean {
    const grown = [...this.spare.keys()].flatMap(({ cases, definition }) => {
      const had = this.oldSubstance.get(cases[0]?.id ?? "");
      const has = [...(definition?.substance ?? [])];
      return has.some((item) => substance.has(item) && !had?.has(item)) ? has : [];
    });
    return substance.size > 1 && containment(substance, new Set(grown)) === 1;
  }
}

/** Inherited and generated tests have no text of their own, so only file and name can tell. */
function isNamesake(old: Group, now: Group): boolean {
  if (old.definition || now.definition) return false;
  const lastName = (test: TestCase | undefined): string | undefined =>
    test?.name.split(/::|\./).at(-1);
  return (
    old.file === now.file || now.cases.some((test) => lastName(test) === lastName(old.cases[0]))
  );
}

async function groupByDefinition(tests: TestCase[], files: TreeReader): Promise<Group[]> {
  const definitions = await definitionsByFile(tests, files);
  const groups = new Map<TestDefinition | string | undefined, Group>();
  for (const test of tests) {
    const definition = definitionOf(test.name, definitions.get(test.file ?? "") ?? []);
    const group = groups.get(definition ?? test.file) ?? { file: test.file, definition, cases: [] };
    group.cases.push(test);
    groups.set(definition ?? test.file, group);
  }
  return [...groups.values()];
}

export async function definitionsByFile(
  tests: TestCase[],
  files: TreeReader,
): Promise<Map<string, TestDefinition[]>> {
  const paths = [...new Set(tests.flatMap((test) => test.file ?? []))];
  const read = async (file: string): Promise<[string, TestDefinition[]]> => [
    file,
    testDefinitionsIn(file, await textOf(files, file)),
  ];
  return new Map(await Promise.all(paths.map(read)));
}
