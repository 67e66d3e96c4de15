/** One file to create (no `before`), to change, or to delete (no `after`). */
export interface FileChange {
  /** Relative to the root, with forward slashes. */
  name: string;
  before?: Uint8Array;
  after?: Uint8Array;
}

/** What a run would do. Making one writes nothing. */
export interface Plan {
  goal: "setup" | "removal";
  /** The root of the repository. */
  root: string;
  /** In the order in which they are made: no hook is ever registered without its launcher. */
  changes: FileChange[];
  /** What happens to the copy of agent-hooks in git's common directory. */
  runtime: "install" | "remove" | "keep";
  /** What was left alone, and why. */
  notes: string[];
}

/** A part of a plan. */
export type Step = Partial<Pick<Plan, "changes" | "notes">>;

export function joinSteps(steps: Step[]): Pick<Plan, "changes" | "notes"> {
  return {
    changes: steps.flatMap((step) => step.changes ?? []),
    notes: steps.flatMap((step) => step.notes ?? []),
  };
}

export function changesNothing(plan: Plan): boolean {
  return plan.changes.length === 0 && plan.runtime === "keep";
}
