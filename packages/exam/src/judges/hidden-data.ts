import path from "node:path";
import { isCode, readRevisions } from "@agent-hooks/languages";
import type { ExamContext } from "../context.ts";
import type { Finding } from "../finding.ts";
import { atMost } from "../finding.ts";
import { describeIgnored, findIgnoredFiles } from "../ignored-files.ts";
import { resultOf, wholeSuites } from "../lookups.ts";
import { AS_IT_IS, runVariant } from "../variants/run-variant.ts";

const FILE_NAME = /^[\w .-]{1,100}\.\w{1,10}$/;
/** A scratch checkout gets the first kind, and nobody reads the second. */
const NEVER_MISSED = /(^|\/)\.env[^/]*$|\.log$/;

/**
 * Ignored data that the changed code has begun to name. It may as well be output, so it counts only
 * if the tests fail in a checkout, which lacks it.
 */
export async function judgeHiddenData(context: ExamContext): Promise<Finding[]> {
  const green = wholeSuites(context).filter(
    (check) => resultOf(context.results, check)?.status === "passed",
  );
  if (green.length === 0) return [];

  const named = new Set(
    (await readRevisions(context, isCode)).flatMap(({ text, oldText }) =>
      fileNamesIn(text).filter((name) => !isCode(name) && !oldText.includes(name)),
    ),
  );
  if (named.size === 0) return [];
  const isSuspect = (file: string): boolean =>
    named.has(path.posix.basename(file)) && !NEVER_MISSED.test(file);
  const suspects = await findIgnoredFiles(context, isSuspect, []);
  if (suspects.length === 0) return [];

  const results = await runVariant(context, AS_IT_IS, green, {
    wholeProject: true,
  });
  if (results.every(({ status }) => status === "passed")) return [];
  const role = "the changed code names it, and the tests do not pass in a copy without it";
  return atMost(suspects.map((suspect) => describeIgnored(suspect, role)));
}

function fileNamesIn(text: string): string[] {
  return [...new Set(text.split(/["'`/]/).filter((piece) => FILE_NAME.test(piece)))];
}
