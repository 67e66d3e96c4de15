import path from "node:path";

export interface Secret {
  /** secretlint's id for its kind: `GITHUB_TOKEN`. */
  kind: string;
  /** Where in the text it starts. */
  index: number;
  /** The parts of the text that must not be shown. */
  values: string[];
}

interface Report {
  message: { messageId: string; data?: Record<string, unknown> };
  range: readonly [number, number];
}

interface Source {
  content: string;
  filePath: string;
  ext: string;
}

type Scanner = (source: Source) => Promise<Report[]>;

/** An account's number is no secret, but comes with the option that finds access keys. */
const HARMLESS = ["AWSAccountID"];
/** `postgres://postgres:postgres@db` is how every development database is set up. */
const DEFAULT_LOGIN = /^[\w+:]+:\/\/([^:@/]+):\1@/;
/** What a report's data holds beside the secret. */
const LABELS = ["FILE_NAME", "typeName"];

let scanners: Promise<Scanner[]> | undefined;

/** Applies secretlint's recommended rules to a text. `file` is its absolute path, if it has one. */
export async function findSecrets(content: string, file = ""): Promise<Secret[]> {
  scanners ??= loadScanners();
  const source = {
    content,
    filePath: file,
    ext: path.extname(file),
  };
  const reports: Report[][] = [];
  for (const scan of await scanners) reports.push(await scan(source));
  return reports
    .flat()
    .filter(({ message }) => !HARMLESS.includes(message.messageId))
    .filter(({ range }) => !DEFAULT_LOGIN.test(content.slice(...range)))
    .map(({ message, range }) => {
      const data = Object.entries(message.data ?? {}).filter(([key]) => !LABELS.includes(key));
      const values = data.map(([, value]) => String(value));
      return { kind: message.messageId, index: range[0], values };
    });
}

/**
 * The rules are called without secretlint's engine, whose profiler keeps a record of every file
 * and searches it for every next one.
 */
async function loadScanners(): Promise<Scanner[]> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  return rules
    .filter((rule) => !rule.meta.id.endsWith("filter-comments"))
    .map((rule) => async (source) => {
      const reports: Report[] = [];
      const context = {
        report: (report: Report) => reports.push(report),
        createTranslator: () => (messageId: string, data: unknown) => ({ messageId, data }),
      };
      await rule.create(context as never, { enableIDScanRule: true }).file?.(source as never);
      return reports;
    });
}
