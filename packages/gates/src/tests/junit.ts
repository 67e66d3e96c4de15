import { XMLParser, XMLValidator } from "fast-xml-parser";
import { listAt, textAt, valueAt } from "../detect/documents.ts";
import type { GateFinding, TestCase } from "../results.ts";
import { idMaker, shorten } from "./cases.ts";

export interface JUnitReport {
  tests: TestCase[];
  findings: GateFinding[];
}

/** `undefined` if the text is not a whole JUnit report. */
export function readJUnit(
  xml: string,
  toRepoPath: (file: string) => string,
): JUnitReport | undefined {
  if (XMLValidator.validate(xml) !== true) return undefined;
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    parseTagValue: false,
    htmlEntities: true,
    processEntities: { enabled: true, maxTotalExpansions: Infinity, maxExpandedLength: 50e6 },
  });
  const document: unknown = parser.parse(xml);
  const roots = [...listAt(document, "testsuites"), ...listAt(document, "testsuite")];
  if (roots.length === 0) return undefined;

  const report: JUnitReport = { tests: [], findings: [] };
  const idOf = idMaker();
  for (const suite of roots.flatMap(withNested)) {
    const cases = listAt(suite, "testcase");
    for (const element of cases) {
      const named = textAt(element, "@file") ?? textAt(suite, "@file");
      const file = named === undefined ? undefined : toRepoPath(named);
      const name = nameOf(element, suite);
      const test = { id: idOf(file, name), file, name, status: statusOf(element) };
      report.tests.push(test);
      if (test.status === "failed") report.findings.push(findingOf(element, test));
    }
  }
  if (report.findings.length === 0) report.findings.push(...roots.flatMap(unlistedFailures));
  return report;
}

function withNested(suite: unknown): unknown[] {
  return [suite, ...listAt(suite, "testsuite").flatMap(withNested)];
}

function nameOf(element: unknown, suite: unknown): string {
  const name = textAt(element, "@name") ?? "unnamed";
  const owner = textAt(element, "@classname") || textAt(suite, "@name");
  return owner && !name.startsWith(owner) ? `${owner} > ${name}` : name;
}

function faultOf(element: unknown): unknown {
  return [...listAt(element, "failure"), ...listAt(element, "error")][0];
}

function statusOf(element: unknown): TestCase["status"] {
  const isSkipped = valueAt(element, "skipped") !== undefined;
  const isTodo = textAt(element, "skipped.@type") === "todo";
  if (faultOf(element) !== undefined && !isTodo) return "failed";
  const isNotRun = /^(notrun|disabled|skipped)$/.test(textAt(element, "@status") ?? "");
  return isSkipped || isNotRun ? "skipped" : "passed";
}

function findingOf(element: unknown, test: TestCase): GateFinding {
  const fault = faultOf(element);
  const said =
    typeof fault === "string" ? fault : textAt(fault, "@message") || textAt(fault, "#text");
  const line = Number(textAt(element, "@line")) || undefined;
  const message = `${test.name}: ${shorten(said ?? "") || "Failed."}`;
  return { message, file: test.file, line, testId: test.id };
}

/** A suite that fails before its first test has only a count, or an error of its own. */
function unlistedFailures(root: unknown): GateFinding[] {
  const hasFailed = (suite: unknown): boolean =>
    faultOf(suite) !== undefined ||
    ["@failures", "@errors"].some((key) => Number(textAt(suite, key)) > 0);
  const suite = withNested(root).findLast(hasFailed);
  if (!suite) return [];
  return [{ message: `The suite ${textAt(suite, "@name") ?? "at the top"} reports a failure.` }];
}
