import type { Ending } from "../test-file.ts";

const AFTER_SESSION = /\bdef pytest_(sessionfinish|terminal_summary|unconfigure|runtestloop)\b/;
const AFTER_FILE = /\b(tear_?down_?(class|module)|(add|enter)(class|module)(cleanup|context))\b/i;

export function runsAtEndOf(text: string): Ending | undefined {
  const scopes = text
    .split(/@[\w.]*fixture\b/)
    .slice(1)
    .filter((fixture) => /\b(yield|addfinalizer)\b/.test(fixture))
    .map((fixture) => /\bscope\s*=\s*["']?(\w+)/.exec(fixture)?.[1] ?? "function")
    .filter((scope) => scope !== "function");
  if (AFTER_SESSION.test(text) || scopes.some((scope) => !/^(class|module)$/.test(scope)))
    return "process";
  return scopes.length > 0 || AFTER_FILE.test(text) ? "file" : undefined;
}
