import { isDetected, isSurvivor, type Mutant, type Verdict } from "../mutant.ts";
import type { MutationProgress } from "../options.ts";
import type { MutationPlan } from "../plan/plan.ts";

const PENDING: Verdict = { status: "Pending" };

/** Gathers what each check says of each mutant. */
export class Tally {
  readonly #plan: MutationPlan;
  readonly #verdicts = new Map<Mutant, Verdict[]>();
  readonly #tested = new Set<Mutant>();
  readonly #total: number;
  #done = 0;
  #survivors = 0;

  constructor(plan: MutationPlan) {
    this.#plan = plan;
    this.#total = plan.mutants.filter((mutant) => !plan.ignored.has(mutant)).length;
  }

  /** How many mutants owe their verdict to the cache alone. */
  get cached(): number {
    return this.#verdicts.size - this.#tested.size;
  }

  add(mutant: Mutant, verdict: Verdict, isCached = false): void {
    this.#verdicts.set(mutant, [...(this.#verdicts.get(mutant) ?? []), verdict]);
    if (!isCached) this.#tested.add(mutant);
    const final = this.verdictOf(mutant);
    if (final.status !== "Pending") this.#done++;
    if (isSurvivor(final)) this.#survivors++;
  }

  verdictOf(mutant: Mutant): Verdict {
    const reason = this.#plan.ignored.get(mutant);
    if (reason) return { status: "Ignored", reason };

    const verdicts = this.#verdicts.get(mutant) ?? [];
    const detected = verdicts.find(isDetected);
    if (detected) return detected;
    const checks = this.#plan.checks.get(mutant.file) ?? [];
    if (verdicts.length === 0 || verdicts.length < checks.length) return PENDING;
    const unsound = verdicts.find(({ status }) => status === "RuntimeError");
    if (unsound) return unsound;
    if (verdicts.every(({ status }) => status === "NoCoverage")) return { status: "NoCoverage" };
    return { status: "Survived", coveredBy: verdicts.flatMap(({ coveredBy = [] }) => coveredBy) };
  }

  progress(stage: MutationProgress["stage"]): MutationProgress {
    return { stage, done: this.#done, total: this.#total, survivors: this.#survivors };
  }
}
