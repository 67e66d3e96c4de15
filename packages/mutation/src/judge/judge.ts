import type { Mutant, Verdict } from "../mutant.ts";
import type { Attempt, Runner, Trial } from "../runners/runner.ts";
import { type CoverageIndex, testsThatRan } from "./coverage.ts";
import { limitsFor } from "./limits.ts";
import { keyOf, SoundAttempts } from "./sound-attempts.ts";

export type ReportVerdict = (mutant: Mutant, verdict: Verdict) => void;

/** Kills that wait for one control run. */
interface Unconfirmed {
  attempt: Attempt;
  generation: number;
  kills: [Mutant, Verdict][];
}

/** `undefined`: the attempt did not detect the mutant. */
type Finding = { verdict: Verdict; awaitsControl?: Attempt } | undefined;

const MOST_UNCONFIRMED = 100;

/**
 * Reaches verdicts with one runner. A failure is a kill only if the mutant's code ran and the same
 * tests pass without it; any other failure is the harness's, and leads to a slower attempt.
 */
export class Judge {
  readonly #runner: Runner;
  readonly #coverage: CoverageIndex;
  readonly #report: ReportVerdict;
  readonly #signal: AbortSignal;
  readonly #unconfirmed = new Map<string, Unconfirmed>();
  readonly #sound: SoundAttempts;
  #waiting = 0;

  constructor(
    runner: Runner,
    coverage: CoverageIndex,
    report: ReportVerdict,
    signal: AbortSignal,
    sound: SoundAttempts = new SoundAttempts(),
  ) {
    this.#sound = sound;
    this.#runner = runner;
    this.#coverage = coverage;
    this.#report = report;
    this.#signal = signal;
  }

  /** The verdict may be reported only by a later call, or by `confirmKills`. */
  async judge(mutant: Mutant, mayDefer = true): Promise<void> {
    const coverage = this.#coverage.of(mutant);
    const attempts = this.#runner.attemptsFor(coverage, this.#coverage.survey);
    if (attempts.length === 0) return this.#report(mutant, { status: "NoCoverage" });

    for (const attempt of attempts) {
      const finding = await this.#try(attempt, mutant, mayDefer);
      if (!finding) continue;
      const { verdict, awaitsControl } = finding;
      if (verdict.killedBy) this.#coverage.noteKill(mutant, verdict.killedBy);
      if (awaitsControl) return this.#defer(awaitsControl, mutant, verdict);
      return this.#report(mutant, verdict);
    }
    this.#report(mutant, { status: "Survived", coveredBy: testsThatRan(coverage) });
  }

  /** Runs the controls that kills are waiting for. If one fails, its mutants are judged anew. */
  async confirmKills(): Promise<void> {
    const waiting = [...this.#unconfirmed.values()];
    this.#unconfirmed.clear();
    this.#waiting = 0;
    const doubted: Mutant[] = [];
    for (const { attempt, generation, kills } of waiting) {
      // A new process cannot show what state the old one was in.
      const isSameProcess = generation === this.#runner.generation;
      if (isSameProcess && (await this.#passesUnmutated(attempt))) {
        for (const [mutant, verdict] of kills) this.#report(mutant, verdict);
      } else doubted.push(...kills.map(([mutant]) => mutant));
    }
    for (const mutant of doubted) await this.judge(mutant, false);
  }

  async #try(attempt: Attempt, mutant: Mutant, mayDefer: boolean): Promise<Finding> {
    if (attempt.modules === "cold" && attempt.control === "once") await this.confirmKills();
    const trial = await this.#run(attempt, mutant);
    if (trial.outcome === "passed") {
      // The whole suite has passed unmutated, and now this way of running it has passed too.
      if (attempt.control === "once" && this.#isWholeSuite(attempt)) this.#sound.add(attempt);
      const surer = (trial.reached === false || trial.mayBeMasked) && attempt.instead;
      return surer ? this.#try(surer, mutant, false) : undefined;
    }

    const kill = await this.#asKill(trial, attempt, mayDefer);
    if (kill || attempt.isShortCut) return kill;
    if (attempt.instead) return this.#try(attempt.instead, mutant, false);
    const reason = `The tests also fail without the mutant, at times. ${verdictOf(trial).reason}`;
    return { verdict: { status: "RuntimeError", reason } };
  }

  #isWholeSuite({ files, only, names }: Attempt): boolean {
    return !only && !names && files.length === this.#coverage.survey.files.length;
  }

  async #asKill(trial: Trial, attempt: Attempt, mayDefer: boolean): Promise<Finding> {
    if (trial.reached === false) {
      await this.#runner.distrust(attempt);
      return undefined;
    }
    const verdict = verdictOf(trial);
    if (trial.isControlled) return { verdict };
    const control = trial.control ?? attempt;
    if (trial.outcome === "failed" && trial.effects === "none") {
      if (attempt.control === "later" && mayDefer) return { verdict, awaitsControl: attempt };
      const isSound = [attempt, control].some((it) => this.#sound.has(it));
      if (attempt.control === "once" && isSound) return { verdict };
    }
    return (await this.#passesUnmutated(control)) ? { verdict } : undefined;
  }

  async #passesUnmutated(attempt: Attempt): Promise<boolean> {
    const passes = (await this.#run(attempt, undefined)).outcome === "passed";
    if (!passes) await this.#runner.distrust(attempt);
    else if (attempt.control === "once") this.#sound.add(attempt);
    return passes;
  }

  async #run(attempt: Attempt, mutant: Mutant | undefined): Promise<Trial> {
    this.#signal.throwIfAborted();
    const since = performance.now();
    const trial = await this.#runner.run(attempt, mutant, limitsFor(attempt, mutant));
    if (process.env.AGENT_HOOKS_DEBUG) {
      console.error(describeTrial(attempt, mutant, trial, performance.now() - since));
    }
    // A stopped run kills its workers, which looks like a crash.
    this.#signal.throwIfAborted();
    return trial;
  }

  async #defer(attempt: Attempt, mutant: Mutant, verdict: Verdict): Promise<void> {
    const { generation } = this.#runner;
    const key = `${generation} ${keyOf(attempt)}`;
    const entry = this.#unconfirmed.get(key) ?? { attempt, generation, kills: [] };
    entry.kills.push([mutant, verdict]);
    this.#unconfirmed.set(key, entry);
    if (++this.#waiting >= MOST_UNCONFIRMED) await this.confirmKills();
  }
}

function verdictOf({ outcome, killer, message = "" }: Trial): Verdict {
  if (outcome === "endless") return { status: "Timeout", reason: "A loop did not end." };
  if (outcome === "deadlocked") return { status: "Timeout", reason: "The tests deadlocked." };
  if (outcome === "timed-out") return { status: "Timeout", reason: "The tests did not end." };
  const reason = message.trim().split("\n")[0]?.slice(0, 200);
  return { status: "Killed", killedBy: killer, reason };
}

function describeTrial(
  { files, only, names, modules }: Attempt,
  mutant: Mutant | undefined,
  trial: Trial,
  ms: number,
): string {
  const what = mutant ? `${mutant.file}:${mutant.line} #${mutant.site}` : "control";
  const tests = only || names ? `${only?.length ?? 1} test(s)` : `${files.length} file(s)`;
  const line = `${what}: ${tests}, ${modules} modules, ${trial.outcome} in ${Math.round(ms)} ms`;
  if (mutant || trial.outcome === "passed") return line;
  return [line, trial.killer?.name, verdictOf(trial).reason].filter(Boolean).join(": ");
}
