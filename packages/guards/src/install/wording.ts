import { shown } from "../objection.ts";
import type { Invocation } from "../reading.ts";
import { isKnown } from "../shell/markers.ts";
import { packageName } from "./package-name.ts";

const MAX_NAMED = 20;

export function listed(specs: string[]): string {
  const describe = (spec: string): string =>
    isKnown(spec) ? shown(spec) : "something that is only known at run time";
  const names = [...new Set(specs.map(describe))];
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.slice(0, MAX_NAMED).join(", ") + more;
}

/** Where a host cannot ask, the question arrives as a denial. So it says how to allow the call. */
export function howToAllow(specs: string[], { program, args }: Invocation): string {
  const isNamed = specs.length > 0 && specs.every(isKnown);
  const entries = isNamed
    ? specs.slice(0, MAX_NAMED).map((spec) => packageName(spec) ?? spec)
    : [[program, ...args.slice(0, 1)].join(" ")];
  const quoted = entries.map((entry) => JSON.stringify(shown(entry))).join(", ");
  const key = isNamed ? "guards.allowPackages" : "guards.allow";
  return `The user can run the command, or add ${quoted} to ${key} in agent-hooks.config.json.`;
}
