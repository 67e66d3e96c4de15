import type { Mutant, TestName } from "../mutant.ts";
import type { Coverage, Survey, SurveyedFile } from "../runners/runner.ts";

type Reach = Coverage["files"][number];

const MOST_NAMED_TESTS = 50;

/** Looks up the tests that reach a mutant, and learns which of them kill. */
export class CoverageIndex {
  readonly survey: Survey;
  readonly #bySite = new Map<number, Map<SurveyedFile, Reach>>();
  readonly #bySource = new Map<string, Set<SurveyedFile>>();
  /** For each site, the files that reach it or else the next site of its source file. */
  readonly #nearby = new Map<number, Reach[]>();
  /** By source file. Mutants come in the order of their lines, so the last kill was close by. */
  readonly #lastKiller = new Map<string, TestName>();

  constructor(survey: Survey, mutants: Mutant[]) {
    this.survey = survey;
    for (const file of survey.files) this.#add(file);
    const nextInSource = new Map<string, Reach[]>();
    for (const { file, site } of mutants.toSorted((one, other) => other.line - one.line)) {
      const reaches = this.#bySite.get(site);
      const reaching = this.#bySource.get(file) ?? new Set();
      for (const testFile of reaches?.keys() ?? []) reaching.add(testFile);
      this.#bySource.set(file, reaching);
      if (reaches) nextInSource.set(file, [...reaches.values()]);
      this.#nearby.set(site, nextInSource.get(file) ?? []);
    }
  }

  of({ site, file: source }: Mutant): Coverage {
    const killer = this.#lastKiller.get(source);
    const costPerTest = ({ file, tests }: Reach): number =>
      file.path === killer?.file && tests.length > 0 ? -1 : file.ms / (tests.length + 0.1);
    const byCost = (one: Reach, other: Reach): number => costPerTest(one) - costPerTest(other);
    const nearby = (this.#nearby.get(site) ?? []).toSorted(byCost).map(({ file }) => file);
    return {
      files: [...(this.#bySite.get(site)?.values() ?? [])].sort(byCost),
      likely: [...new Set([...nearby, ...(this.#bySource.get(source) ?? [])])],
      isEarly: this.survey.early.has(site),
      isLasting: this.survey.lasting.has(site),
      hint: killer?.name,
    };
  }

  noteKill(mutant: Mutant, killer: TestName): void {
    this.#lastKiller.set(mutant.file, killer);
  }

  #add(file: SurveyedFile): void {
    for (const site of file.hits) this.#reach(site, file).isOutsideTests = true;
    for (const test of file.tests) {
      for (const site of test.hits) this.#reach(site, file).tests.push(test);
    }
  }

  #reach(site: number, file: SurveyedFile): Reach {
    const files = this.#bySite.get(site) ?? new Map<SurveyedFile, Reach>();
    const reach = files.get(file) ?? { file, tests: [], isOutsideTests: false };
    this.#bySite.set(site, files.set(file, reach));
    return reach;
  }
}

/** A file that reaches the mutant outside its tests stands for them all, with an empty name. */
export function testsThatRan({ files, likely }: Coverage): TestName[] {
  const reaches = files.length > 0 ? files : likely.map((file) => ({ file, tests: [] }));
  return reaches
    .filter(({ file }) => file.unit !== "")
    .sort((one, other) => one.file.path.localeCompare(other.file.path))
    .flatMap(({ file, tests }) =>
      (tests.length > 0 ? tests : [{ name: "" }]).map(({ name }) => ({ file: file.path, name })),
    )
    .sort((one, other) => Number(one.name === "") - Number(other.name === ""))
    .slice(0, MOST_NAMED_TESTS);
}
