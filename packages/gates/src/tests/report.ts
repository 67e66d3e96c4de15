import * as z from "zod/mini";
import { readText } from "../files/disk.ts";
import { readJson } from "../tools/read-json.ts";

// Code that we load into a test runner appends one JSON object a line to a private file. So every
// runner reports in the same form, and a run that dies leaves what it had found. Paths are absolute.

const faultKeys = {
  message: z.optional(z.string()),
  /** Innermost first. */
  frames: z.optional(z.array(z.object({ file: z.string(), line: z.number() }))),
};
const texts = z.array(z.string());

const eventSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("test"),
    file: z.string(),
    name: z.string(),
    status: z.enum(["passed", "failed", "skipped"]),
    line: z.optional(z.number()),
    /** What the runner's own filter calls it, where that is not its name. */
    selector: z.optional(z.string()),
    /** It passed only through the project's own retries. */
    flaky: z.optional(z.boolean()),
    /** It failed only because tests inside it did, whose findings say why. */
    failsThroughParts: z.optional(z.boolean()),
    ...faultKeys,
  }),
  /** A failure outside any test: while a file loaded, in a hook, or anywhere else in the run. */
  z.object({
    kind: z.literal("error"),
    stage: z.enum(["load", "hook", "run"]),
    file: z.optional(z.string()),
    ...faultKeys,
  }),
  z.object({ kind: z.literal("deselected"), file: z.string(), name: z.string() }),
  /** Each file ran with modules of its own, and its tests as they are written. */
  z.object({ kind: z.literal("files-apart") }),
  z.object({ kind: z.literal("canary"), survived: texts }),
  z.object({
    kind: z.literal("sources"),
    loaded: z.optional(texts),
    /** Loaded files that the runner already knows not to be the tree's own. */
    leaks: z.optional(texts),
    /** Packages that were loaded from the tree, and not from their installed copy. */
    bypassed: z.optional(texts),
  }),
  /** The changed files that the project's coverage settings take in. */
  z.object({ kind: z.literal("scope"), files: texts, scoped: z.boolean() }),
  z.object({
    kind: z.literal("coverage"),
    total: z.number(),
    shortfalls: texts,
    measured: texts,
    scoped: z.boolean(),
    statements: z.record(
      z.string(),
      z.array(z.object({ from: z.number(), to: z.number(), covered: z.boolean() })),
    ),
  }),
  z.object({ kind: z.literal("coverage-error"), message: z.string() }),
  z.object({ kind: z.literal("shortfall"), message: z.string() }),
  z.object({ kind: z.literal("missing"), tool: z.string() }),
  /** A test file's process was ended from within, so its results may be incomplete. */
  z.object({ kind: z.literal("cut-short"), file: z.string() }),
  /** The runner reached its end. `unfinished` tests were collected, and never ran. */
  z.object({ kind: z.literal("end"), unfinished: z.number() }),
  /** The code that the runner meant to exit with. */
  z.object({ kind: z.literal("exit"), code: z.number() }),
]);

export type ReportEvent = z.infer<typeof eventSchema>;
export type EventOf<Kind> = Extract<ReportEvent, { kind: Kind }>;

/** What code inside a runner is asked to do. It lies beside that code, as request.json. */
export interface RunRequest {
  report: string;
  canary: boolean;
  /** The only test files to run. */
  only?: string[];
  /** Of those files, the ids of the only tests that need run. */
  named?: string[];
  /** Folders whose tests belong to another check. */
  excluded: string[];
  /** Runs only the tests that import these files. */
  related?: string[];
  /** Set when coverage is measured. `changed`: the source files to place in or out of scope. */
  coverage?: { changed: string[] };
}

export class Report {
  readonly #events: ReportEvent[];

  constructor(events: ReportEvent[]) {
    this.#events = events;
  }

  static read(file: string): Report {
    // A killed process can leave half a line. Such a run also lacks its `end`.
    const lines = (readText(file) ?? "").split("\n");
    return new Report(lines.flatMap((line) => readJson(line, eventSchema) ?? []));
  }

  all<Kind extends ReportEvent["kind"]>(kind: Kind): EventOf<Kind>[] {
    return this.#events.filter((event): event is EventOf<Kind> => event.kind === kind);
  }

  last<Kind extends ReportEvent["kind"]>(kind: Kind): EventOf<Kind> | undefined {
    return this.all(kind).at(-1);
  }
}
