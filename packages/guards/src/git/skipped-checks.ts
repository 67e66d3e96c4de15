import { isOneOf } from "../options.ts";
import type { Invocation } from "../reading.ts";
import type { Harm } from "./destructive.ts";
import { type GitCall, settingOf } from "./git-call.ts";

const RUNS_CHECKS = "commit push merge pull rebase am cherry-pick revert";

/** The switches of the usual hook managers, with the values that turn hooks off. */
const SWITCHES: Record<string, RegExp> = {
  HUSKY: /^0$/,
  HUSKY_SKIP_HOOKS: /^(1|true)$/,
  LEFTHOOK: /^(0|false)$/,
  LEFTHOOK_EXCLUDE: /./,
  SKIP: /./,
  SKIP_SIMPLE_GIT_HOOKS: /^1$/,
  OVERCOMMIT_DISABLE: /^1$/,
};

export const SKIPS_CHECKS: Harm = {
  does: "skips the repository's own git hooks",
  instead: "Let the hooks run, and mend what they report.",
};

export function skipsChecks(call: GitCall): boolean {
  const { subcommand, given, config, env } = call;
  if (subcommand === "config") return changesHooksPath(call);
  if (!isOneOf(subcommand, RUNS_CHECKS)) return false;
  return (
    given.has(isOneOf(subcommand, "commit am") ? "-n --no-verify" : "--no-verify") ||
    config.has("core.hookspath") ||
    Object.entries(SWITCHES).some(([name, off]) => off.test(env[name] ?? ""))
  );
}

export function uninstallsHooks({ program, args }: Invocation): boolean {
  return args[0] === "uninstall" && isOneOf(program, "pre-commit pre_commit prek lefthook husky");
}

/** Unsetting the path switches off a hook manager just as well as pointing it elsewhere. */
function changesHooksPath(call: GitCall): boolean {
  const { given } = call;
  const [first, second] = given.operands;
  // A pattern for the value may follow the key.
  if (given.has("--unset --unset-all")) return isHooksPath(first);
  return isHooksPath(first === "unset" ? second : settingOf(call)?.[0]);
}

function isHooksPath(key: string | undefined): boolean {
  return key?.toLowerCase() === "core.hookspath";
}
