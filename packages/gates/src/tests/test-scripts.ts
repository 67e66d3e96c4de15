import type { ToolCall } from "../adapters/adapter.ts";
import type { ScriptCall } from "../scripts/script-call.ts";
import { type Flags, flagText, takeFlags } from "./arguments.ts";

/** The scripts that stand for a project's tests, best first. Tox environments come after them. */
const TEST_SCRIPTS = [
  /^tests?$/,
  /^(tests?[:_-](unit|run|ci|all)|unit([:_-]?tests?)?)$/,
  /^(tests?[:_-])?cov(erage)?$/,
  /^(pytest|vitest|jest|testenv|py\d*|tox\b.*)$/,
];

const SWITCHED_OFF = /^--(coverage(\.enabled)?|collect-?coverage)=false$/i;

export interface TestCalls {
  /** Those of the best script. Empty if no script runs the tool. */
  tests: ToolCall[];
  /** Whether any script measures coverage with the tool. */
  measures: boolean;
  /** One run of all tests, equal to `tests` where that is one too, so that they share it. */
  coverage: ToolCall;
}

export interface CoverageSigns {
  flags: Flags;
  /** The coverage settings that a call's launcher is given, as flags. `undefined`: it has none. */
  fromLauncher?(call: ScriptCall): string[] | undefined;
}

/** Which of a tool's calls make the checks. Coverage settings are taken from whichever has them. */
export function chooseCalls(calls: ScriptCall[], signs: CoverageSigns): TestCalls {
  const coverageArgs = (call: ScriptCall): string[] | undefined => {
    const { taken } = takeFlags(call.args, signs.flags);
    const own = taken.map(flagText).filter((flag) => !SWITCHED_OFF.test(flag));
    const outer = signs.fromLauncher?.(call);
    return outer || own.length > 0 ? [...own, ...(outer ?? [])] : undefined;
  };
  const chosen = bestScript(calls);
  const measuring = [...chosen, ...calls].find(coverageArgs);
  const settings = (measuring && coverageArgs(measuring)) ?? [];
  const withSettings = ({ args, env }: ToolCall): ToolCall => ({
    args: withoutUnknown([...takeFlags(args, signs.flags).rest, ...settings]),
    env,
  });
  const [only] = chosen.length === 1 ? chosen : [];
  // Coverage of one part of a split suite would count the other parts' lines as uncovered.
  const [whole] = bestScript(calls.filter((call) => coverageArgs(call) && !chosen.includes(call)));
  return {
    tests: chosen.map(withSettings),
    measures: measuring !== undefined,
    coverage: withSettings(only ?? whole ?? { args: [], env: (measuring ?? chosen[0])?.env ?? {} }),
  };
}

/** Without the values that only tox knows, such as its temporary folder, and their flags. */
function withoutUnknown(args: string[]): string[] {
  const isUnknown = (arg = ""): boolean => arg.includes("$UNKNOWN_");
  const takesUnknown = (arg: string, next = ""): boolean =>
    /^-[^=]+$/.test(arg) && isUnknown(next) && !next.startsWith("-");
  return args.filter((arg, index) => !isUnknown(arg) && !takesUnknown(arg, args[index + 1]));
}

function bestScript(calls: ScriptCall[]): ScriptCall[] {
  const [first] = TEST_SCRIPTS.flatMap((name) => calls.filter((call) => name.test(call.script)));
  const ofScript = calls.filter((call) => call.script === first?.script);
  // The same tests may run in several time zones.
  const keyOf = ({ args, env }: ScriptCall): string => JSON.stringify([args, env]);
  return [...new Map(ofScript.map((call) => [keyOf(call), call])).values()];
}
