import { findSecrets } from "./scan.ts";

const MASK = "[secret]";
const SECRET_VARIABLE =
  /(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|(API|ACCESS|PRIVATE|SECRET)_?KEY)$/i;
/** A shorter value, such as `true` or `postgres`, would be masked where it is only a word. */
const SHORTEST_VARIABLE = 12;
/** The rules need a whole key, and a tool's output may hold only its start. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[A-Za-z0-9+/=\s\\]{40,}/g;

/** A copy of plain data, with the secrets in all of its strings masked. */
export async function maskSecrets<T>(data: T): Promise<T> {
  const texts: string[] = [];
  mapStrings(data, (text) => {
    texts.push(text);
    return text;
  });
  const all = texts.join("\n");
  const found = (await findSecrets(all)).flatMap((secret) => secret.values);
  const secrets = [...found, ...(all.match(PRIVATE_KEY) ?? []), ...secretVariables()]
    // A match can run over the end of one string into the next.
    .flatMap((secret) => (secret.includes("\n") ? secret.split("\n").filter(isKeyLine) : secret))
    .filter((secret) => all.includes(secret))
    .sort((a, b) => b.length - a.length);
  if (secrets.length === 0) return data;
  const distinct = [...new Set(secrets)];
  const mask = (text: string): string =>
    distinct.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
  return mapStrings(data, mask) as T;
}

const isKeyLine = (line: string): boolean => /[A-Za-z0-9+/=]{20}/.test(line);

function secretVariables(): string[] {
  return Object.entries(process.env).flatMap(([name, value = ""]) =>
    SECRET_VARIABLE.test(name) && value.length >= SHORTEST_VARIABLE ? value : [],
  );
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]),
  );
}
