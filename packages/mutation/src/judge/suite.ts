import type { Check } from "@agent-hooks/gates";
import type { ResultCache } from "../cache/result-cache.ts";
import type { Mutant, MutatedFile } from "../mutant.ts";
import type { MutationPlan } from "../plan/plan.ts";
import { CannotTest, type Survey } from "../runners/runner.ts";
import { CoverageIndex } from "./coverage.ts";
import { Judge, type ReportVerdict } from "./judge.ts";
import { Lane } from "./lane.ts";
import { Pace } from "./pace.ts";

export interface Assignment {
  plan: MutationPlan;
  files: MutatedFile[];
  mutants: Mutant[];
  cache: ResultCache;
  workers?: number;
  signal: AbortSignal;
  /** The verdict was reached now, or with `isCached` by an earlier run. */
  report(...args: [...Parameters<ReportVerdict>, isCached?: boolean]): void;
  note(text: string): void;
}

/** There is no test for a mutant to meet. */
export class NoTests extends CannotTest {}

const CONFIRM_EVERY_MS = 2000;

/** The tests of one check, and the lanes that run them. */
export class Suite {
  readonly #check: Check;
  #lanes: Lane[] = [];

  constructor(check: Check) {
    this.#check = check;
  }

  /** Throws if the tests cannot judge mutants, or the run is stopped. */
  async test(job: Assignment): Promise<void> {
    const halt = (): void => {
      for (const lane of this.#lanes) void lane.halt();
    };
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

  async close(): Promise<void> {
    await Promise.all(this.#lanes.splice(0).map((lane) => lane.close()));
  }

  /** Tests that fail with the mutants compiled in, or under our runner, may pass as they are. */
  async #survey(job: Assignment): Promise<Survey> {
    const lane = await this.#lane(0, job, false);
    try {
      return await this.#surveyIn(lane, job);
    } catch (error) {
      if (lane.isSlow || error instanceof NoTests || job.signal.aborted) throw error;
      await this.close();
      const slow = await this.#lane(0, job, true);
      const survey = await this.#surveyIn(slow, job).catch((slowError: unknown) => {
        throw error instanceof CannotTest ? error : slowError;
      });
      const cause = (error as Error).message.trim().split("\n").slice(0, 2).join(": ");
      job.note(
        `Each mutant ran the whole ${this.#check.tool} suite, which is slow. The quick way failed: ${cause}`,
      );
      return survey;
    }
  }

  async #surveyIn(lane: Lane, { plan, files, cache }: Assignment): Promise<Survey> {
    let survey: Survey | undefined;
    try {
      await lane.load(plan, files);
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

    await this.#drainInLanes(
      queue,
      job,
      survey,
      (lane) => new Judge(lane.runner, coverage, report, job.signal),
    );
  }

  /** Starts with one lane, and adds others for as long as the work ahead is worth their start. */
  async #drainInLanes(
    queue: Mutant[],
    job: Assignment,
    survey: Survey,
    judgeIn: (lane: Lane) => Judge,
  ): Promise<void> {
    const pace = new Pace(queue.length, survey, job.workers);
    const working: Promise<void>[] = [];
    const starting = new Set<Lane>();
    const failures: unknown[] = [];

    const join = async (index: number): Promise<Lane | undefined> => {
      const lane = await this.#lane(index, job, this.#lanes[0]?.isSlow ?? false);
      if (queue.length === 0) return undefined;
      starting.add(lane);
      await lane.load(job.plan, job.files);
      await lane.runner.warmUp?.(survey);
      return starting.delete(lane) ? lane : undefined;
    };
    const work = async (index: number): Promise<void> => {
      // The first lane can do without the others, so one that fails to start is only left out.
      const lane = index === 0 ? this.#lanes[0] : await join(index).catch(() => undefined);
      if (!lane) return;
      await drain(queue, judgeIn(lane), () => {
        if (pace.wantsLane(queue.length, working.length, this.#lanes.length)) addLane();
      });
    };
    const addLane = (): void => {
      working.push(
        work(working.length).catch((error) => void failures.push(error, queue.splice(0))),
      );
    };

    addLane();
    await working[0];
    const late = [...starting];
    starting.clear();
    for (const lane of late) void lane.halt();
    await Promise.all(working);
    this.#lanes = this.#lanes.filter((lane) => !late.includes(lane));
    await Promise.all(late.map((lane) => lane.close()));
    if (failures.length > 0) throw failures[0];
  }

  async #lane(index: number, { plan, signal }: Assignment, slow: boolean): Promise<Lane> {
    const lane = this.#lanes[index] ?? (await Lane.open(plan, this.#check, slow));
    if (!this.#lanes.includes(lane)) this.#lanes.push(lane);
    signal.throwIfAborted();
    return lane;
  }
}

async function drain(queue: Mutant[], judge: Judge, afterEach: () => void): Promise<void> {
  let confirmedAt = performance.now();
  for (let mutant = queue.shift(); mutant; mutant = queue.shift()) {
    await judge.judge(mutant);
    afterEach();
    // Kills that are still unconfirmed when a budget ends are lost.
    if (performance.now() - confirmedAt < CONFIRM_EVERY_MS) continue;
    await judge.confirmKills();
    confirmedAt = performance.now();
  }
  await judge.confirmKills();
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
