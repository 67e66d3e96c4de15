import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "@agent-hooks/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readAction } from "../index.ts";

const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const doubleQuote = (text) => `"${text.replace(/["$`\\]/g, "\\$&")}"`;
const backslash = (text) => text.replace(/[^\n]/g, "\\$&").replaceAll("\n", "'\n'");
const ansiQuote = (text) => `$'${text.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
const halves = (text) => quote(text.slice(0, 2)) + doubleQuote(text.slice(2));
const quoting = fc.constantFrom(quote, doubleQuote, backslash, ansiQuote, halves);

const probe = fc.constantFrom(
  ["git", "status"],
  ["git", "commit", "-m", 'it\'s $HOME; `x` "y"'],
  ["git", "reset", "--hard", "a b"],
  ["npm", "install", "left-pad"],
  ["pip", "install", "a>=1", "*"],
);

/** Each takes a command's words, and gives the words of a command that runs it. */
const wrapper = fc.constantFrom(
  (words) => ["env", "A=1", ...words],
  (words) => ["env", "-u", "B", "--", ...words],
  (words) => ["timeout", "-k", "5", "60", ...words],
  (words) => ["nice", "-n", "1", ...words],
  (words) => ["nohup", ...words],
  (words) => ["unknown-wrapper", "--flag", ...words],
  (words) => ["sh", "-c", '"$@"', "name", ...words],
  (words) => ["bash", "-ec", words.map(quote).join(" ")],
  (words) => (words.includes(";") ? words : ["find", ".", "-prune", "-exec", ...words, ";"]),
);

/** Each takes those words, quoted, and gives a script that runs them. */
const spelling = fc.constantFrom(
  (words) => words.join(" "),
  (words) => words.join(" \\\n  "),
  (words) => `B=2 command ${words.join(" ")} 2>/dev/null`,
  ([first, ...rest]) => `p=${first}; "$p" ${rest.join(" ")}`,
  (words) => `a=(${words.join(" ")}); "\${a[@]}"`,
  (words) => `set -- x ${words.join(" ")}; shift; "$@"`,
  (words) => `call() { "$@"; }; call ${words.join(" ")}`,
  ([first, ...rest]) => `"$(echo ${first})" ${rest.join(" ")}`,
  ([first, ...rest]) => `printf '%s\\0' ${rest.join(" ")} | xargs -0 ${first}`,
);

/** Each takes a script, a way to quote and a name of its own, and runs the script exactly once. */
const RUNS = [
  (script) => `(\n${script}\n)`,
  (script) => `{\n${script}\n} >/dev/null`,
  (script) => `true && {\n${script}\n} | cat`,
  (script) => `if true; then\n${script}\nfi`,
  (script) => `for i in 1; do\n${script}\ndone`,
  (script) => `case x in x)\n${script}\n;; esac`,
  (script) => `: "$(\n${script}\n)"`,
  (script) => `: "\${unset:-$(\n${script}\n)}"`,
  (script) => `cat <(\n${script}\n)`,
  (script, _, name) => `${name}() {\n${script}\n}; ${name}`,
  (script, _, name) => `bash <<'${name}'\n${script}\n${name}`,
  (script, _, name) => `: <<${name}\n$(\n${script}\n)\n${name}`,
  (script, quoted) => `eval ${quoted(script)}`,
  (script, quoted) => `bash -c ${quoted(script)}`,
  (script, quoted) => `bash <<< ${quoted(script)}`,
  (script, quoted) => `printf '%s\\n' ${quoted(script)} | bash`,
  (script, quoted) => `s=${quoted(script)}; eval "$s"`,
  (script, quoted, name) => `echo ${quoted(script)} > ${name}.sh; bash ${name}.sh`,
];

/** These only mention it. */
const MENTIONS = [
  (script, quoted) => `echo ${quoted(script)} >/dev/null`,
  (script, quoted) => `text=${quoted(script)}; grep -c x <<< "$text"`,
  (script, _, name) => `cat >/dev/null <<'${name}'\n${script}\n${name}`,
  (script) => `:\n${script.replace(/^/gm, "# ")}`,
];

const layer = fc.tuple(fc.constantFrom(...RUNS, ...MENTIONS), quoting);

const script = fc
  .tuple(
    probe,
    fc.array(wrapper, { maxLength: 2 }),
    quoting,
    spelling,
    fc.array(layer, { maxLength: 3 }),
  )
  .map(([words, wrappers, quoted, spell, layers]) => {
    const simple = spell(wrappers.reduce((inner, wrap) => wrap(inner), words).map(quoted));
    return layers.reduce((inner, [nest, own], depth) => nest(inner, own, `level${depth}`), simple);
  });

const STAND_INS = ["git", "npm", "pip"];

/** A folder in which the guarded programs only log their arguments. */
function sandbox() {
  const cwd = temporaryFolder();
  const bin = path.join(cwd, "bin");
  const log = path.join(cwd, "log");
  const install = (name, body) =>
    fs.writeFileSync(path.join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  fs.mkdirSync(bin);
  for (const name of STAND_INS)
    install(name, `{ printf '%s|' ${name} "$@"; echo; } >> ${quote(log)}`);
  install("unknown-wrapper", 'shift; exec "$@"');

  function run(command) {
    fs.writeFileSync(log, "");
    const env = { PATH: `${bin}${path.delimiter}${process.env.PATH}`, HOME: cwd };
    execFileSync("bash", ["-c", `${command}\ntrue`], { cwd, env, stdio: "ignore" });
    return fs.readFileSync(log, "utf8").split("\n").filter(Boolean);
  }
  return { cwd, run };
}

test("the reader finds exactly the calls that bash makes, with the same arguments", () => {
  const { cwd, run } = sandbox();
  const outcomes = { ran: 0, mentioned: 0 };
  fc.assert(
    fc.property(script, (command) => {
      const { invocations, blindSpots } = readAction({ kind: "command", command }, cwd);
      const found = invocations
        .filter(({ program }) => STAND_INS.includes(program))
        .map(({ program, args }) => `${[program, ...args].join("|")}|`);
      const made = run(command);
      outcomes[made.length > 0 ? "ran" : "mentioned"]++;
      expect([...new Set(found)]).toEqual(made);
      expect(blindSpots).toEqual([]);
    }),
    { seed: 20261225, numRuns: 600 },
  );
  expect(outcomes.ran).toBeGreaterThan(300);
  expect(outcomes.mentioned).toBeGreaterThan(60);
});
