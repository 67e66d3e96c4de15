import { words } from "../options.ts";
import type { Behaviour, Launch } from "../programs/program.ts";
import { DOWNLOADED, isOpaque } from "../shell/markers.ts";
import { type Call, findCalls } from "./calls.ts";
import { FILE_CALLS, writesOf } from "./file-calls.ts";
import { type Language, tokenize } from "./tokens.ts";

const SPAWNERS: Record<Language, { calls: string; evidence: RegExp }> = {
  python: {
    calls: `run call check_call check_output Popen getoutput getstatusoutput system popen execv execvp
      execl execlp spawn create_subprocess_shell create_subprocess_exec`,
    evidence: /subprocess|\b(system|popen|exec[lv]p?|spawn)(\(| as )/,
  },
  javascript: {
    calls: "exec execSync execFile execFileSync spawn spawnSync execa execaSync execaCommand",
    evidence: /child_process|execa|shelljs|Bun\./,
  },
  other: { calls: "system exec spawn popen shell_exec passthru", evidence: /(?:)/ },
};

/** A longer script is searched for file changes only if it names something protected. */
const LARGE_SCRIPT = 100_000;

/** The subprocesses and file changes that a script spells out in literals. */
export function readCode(code: string, language: Language): Behaviour {
  if (code.trimStart().startsWith(DOWNLOADED)) return { launches: [{ words: [DOWNLOADED] }] };
  const { calls: spawners, evidence } = SPAWNERS[language];
  const spawning = new Set(evidence.test(code) ? words(spawners) : []);
  // pip can be called as a library: `pip.main(["install", "x"])`.
  if (/\b(import|from) pip\b/.test(code)) spawning.add("main");
  const seesFiles = code.length < LARGE_SCRIPT || /agent-hooks|settings|hooks\.json/.test(code);
  if (spawning.size === 0 && !seesFiles) return {};
  const tokens = tokenize(code, language);
  const calls = findCalls(
    tokens,
    (name) => spawning.has(name) || (seesFiles && FILE_CALLS.has(name)),
  );
  const backquoted = tokens.filter((token) => token.kind === "command");
  return {
    launches: [
      ...calls.filter((call) => spawning.has(call.name)).flatMap(launchesOf),
      ...backquoted.flatMap((token) => asScript(token.text)),
    ],
    writes: calls.flatMap((call) => writesOf(call, code)).filter((write) => !isOpaque(write.path)),
  };
}

function launchesOf({ name, args }: Call): Launch[] {
  const [first = "", second] = args;
  if (name === "main") return asWords(["pip", ...args.flat()]);
  if (Array.isArray(first)) return first.length === 1 ? asScript(first.join("")) : asWords(first);
  // The exec family repeats the program's name as its first argument.
  if (/^exec[lv]p?$/.test(name)) return asWords([first, ...args.flat().slice(2)]);
  if (Array.isArray(second)) return asWords([first, ...second]);
  const isList = /^\S+$/.test(first) && second !== undefined && !isOpaque(second);
  return isList ? asWords(args.flat()) : asScript(first);
}

function asWords(command: string[]): Launch[] {
  return command.every(isOpaque) ? [] : [{ words: command }];
}

/** Code that computes its whole command is like any other program: we do not look inside. */
function asScript(script: string): Launch[] {
  return isOpaque(script.replaceAll(" ", "")) ? [] : [{ script }];
}
