/** A file of tests, in the terms that tell which other tests an addition to it can affect. */
export interface TestFile {
  parts: TestFilePart[];
  /** It can reach other files' tests although a runner keeps files apart, as through the disk. */
  reachesOutside?: boolean;
}

/**
 * - `later`: nothing of it runs before its own tests do, so it affects only what runs after them.
 * - `file`: it can affect the tests beside it, as a hook or a fixture does.
 * - `load`: it runs code when the file is loaded, which is before any test. So is all that is in doubt.
 */
export type Reach = "later" | "file" | "load";

/** A statement, or one name of an import. */
export interface TestFilePart {
  kind: "tests" | "import" | "other";
  /** As written. Of a suite, only the head. */
  code: string;
  reach: Reach;
  declares: string[];
  /** What a suite holds. */
  inner?: TestFilePart[];
}

/** What a teardown waits for: the tests of a file or of a suite in it, or all that share a process. */
export type Ending = "file" | "process";
