import type { Check } from "@agent-hooks/gates";
import type { ResultCache } from "../cache/result-cache.ts";
import type { Mutant } from "../mutant.ts";
import type { MutationPlan, MutationScope } from "../plan/plan.ts";
import { CannotTest, type Survey } from "../runners/runner.ts";
import { CoverageIndex } from "./coverage.ts";
import { Crew, type Shift } from "./crew.ts";
import { Judge, type ReportVerdict } from "./judge.ts";
import type { Lane } from "./lane.ts";
import { isWorthSpareLane } from "./pace.ts";
import { SoundAttempts } from "./sound-attempts.ts";

export interface Assignment extends Shift {
  mutants: Mutant[];
  cache: ResultCache;
  /** The verdict was reached now, or with `isCached` by an earlier run. */
  report(...args: [...Parameters<ReportVerdict>, isCached?: boolean]): void;
  note(text: string): void;
}

/** There is no test for a mutant to meet. */
export class NoTests extends CannotTest {}

/** The tests of one check: their control run, and then the mutants. */
export class Suite {
  readonly #check: Check;
  readonly #crew: Crew;
  #hasRun = false;

  constructor(check: Check) {
    this.#check = check;
    this.#crew = new Crew(check);
  }

  /** Gets the first lane as far as it can go without knowing the mutants. */
  startEarly(scope: MutationScope): void {
    this.#crew.startFirst(scope);
  }

  /** Throws if the tests cannot judge mutants, or the run is stopped. */
  async test(job: Assignment): Promise<void> {
    const halt = (): void => this.#crew.halt();
    job.signal.addEventListener("abort", halt);
    try {
      await this.#judgeAll(job, await this.#survey(job));
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      job.signal.removeEventListener("abort", halt);
      job.cache.save();
    }
  }

  close(): Promise<void> {
    return this.#crew.close();
  }

  /** Tests that fail with the mutants compiled in, or under our runner, may pass as they are. */
  async #survey(job: Assignment): Promise<Survey> {
    const lane = await this.#crew.first(job, false);
    const isWarm = this.#hasRun && lane.reloadsTests;
    this.#hasRun = true;
    if (isWorthSpareLane(job.mutants.length, job.workers, isWarm)) this.#crew.startSpare(job);
    try {
      return await this.#surveyIn(lane, job);
    } catch (error) {
      if (lane.isSlow || error instanceof NoTests || job.signal.aborted) throw error;
      await this.close();
      const slow = await this.#crew.first(job, true);
      const survey = await this.#surveyIn(slow, job).catch((slowError: unknown) => {
        throw error instanceof CannotTest ? error : slowError;
      });
      if (process.env.AGENT_HOOKS_DEBUG) console.error(error);
      job.note(
        `Each mutant needs the whole ${this.#check.tool} suite, which is slow. The quick way failed: ${gistOf(error as Error)}`,
      );
      return survey;
    }
  }

  async #surveyIn(lane: Lane, { plan, files, cache }: Assignment): Promise<Survey> {
    let survey: Survey | undefined;
    try {
      await lane.load(plan, files);
      if (await lane.runner.loadTests?.()) this.#crew.loadSpareTests();
      survey = await lane.runner.survey(cache);
    } finally {
      cache.learn(survey);
    }
    if (survey.files.length === 0) throw new NoTests("No tests were found.");
    return survey;
  }

  async #judgeAll(job: Assignment, survey: Survey): Promise<void> {
    const coverage = new CoverageIndex(survey, job.mutants);
    const built = loadedBuild(survey, job.plan);
    if (built && job.mutants.every((mutant) => coverage.of(mutant).files.length === 0)) {
      job.note(
        `The tests load ${built}. If that is built from this source, set gates.prepare to the build command.`,
      );
    }
    const report: Assignment["report"] = (mutant, verdict, isCached) => {
      job.cache.keep(mutant, verdict, coverage);
      job.report(mutant, verdict, isCached);
    };
    const queue: Mutant[] = [];
    for (const mutant of job.mutants) {
      const known = job.cache.unaffected(mutant, coverage);
      if (known) report(mutant, known, true);
      else queue.push(mutant);
    }

    const shared = survey.isSelfContained ? new SoundAttempts() : undefined;
    const judgeIn = ({ runner }: Lane): Judge =>
      new Judge(runner, coverage, report, job.signal, shared);
    await this.#crew.drain(queue, job, survey, judgeIn);
  }
}

/** The first line, and the next that says something: the output of a crash starts with anything. */
function gistOf({ message }: Error): string {
  const [first = "", ...rest] = message.trim().split("\n");
  const detail =
    rest.find((line) => /\w*Error: /.test(line)) ?? rest.find((line) => /\w/.test(line));
  return detail ? `${first.replace(/[.:]$/, "")}: ${detail.trim()}` : first;
}

/** A file that the tests load and git ignores. */
function loadedBuild({ files }: Survey, { tree }: MutationPlan): string | undefined {
  const loaded = files.flatMap((file) => file.loaded ?? []);
  return loaded.find(
    (file) =>
      /(?:^|\/)(?:dist|build|lib|out)\//.test(file) &&
      !file.includes("node_modules") &&
      !tree.has(file),
  );
}
