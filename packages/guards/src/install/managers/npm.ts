import { isOneOf } from "../../options.ts";
import { adds, onlyPrints, type PackageManager, subcommandOf } from "../manager.ts";
import { localTools, runsTool } from "./node-tools.ts";
import { changes, creates, RESTORE, SHARED_VALUED } from "./node-verbs.ts";

const VALUED = `${SHARED_VALUED} -w --workspace -C --prefix --omit --include --only --also --cache
  --tag --before --userconfig --globalconfig --install-strategy --save-prefix --scope --otp
  --location --proxy --https-proxy --noproxy --script-shell --maxsockets --fetch-retries
  --fetch-timeout --fetch-retry-factor --fetch-retry-mintimeout --fetch-retry-maxtimeout
  --audit-level --lockfile-version --logs-dir --logs-max --depth --cafile --node-options
  --min-release-age --python --arch --platform --init-author-name --init-license`;

// npm accepts these misspellings, so an agent can use them too.
const INSTALL = "install i in ins inst insta instal isnt isnta isntal isntall add install-test it";
const CLEAN_INSTALL = "ci clean-install ic install-clean isntall-clean install-ci-test cit";

export const npm: PackageManager = {
  programs: "npm cnpm",
  registry: "npm",
  read(invocation, earlier) {
    const command = subcommandOf(invocation.args, VALUED);
    const { verb, args, operands, given } = command;
    const folder = given.value("-C --prefix");
    if (isOneOf(verb, "exec x")) return runsTool(args, localTools(invocation, earlier));
    if (isOneOf(verb, "init create innit")) return creates(command);
    if (isOneOf(verb, CLEAN_INSTALL)) return onlyPrints(given) ? {} : { ...RESTORE, folder };
    // A name that is not yet installed globally is fetched from the registry.
    if (isOneOf(verb, "link ln")) return onlyPrints(given) ? {} : adds(operands);
    if (verb === "pkg" && operands[0] === "set") {
      return adds(
        operands.flatMap((field) => /^\w*[dD]ependencies[.[]([^=\]]+)/.exec(field)?.[1] ?? []),
      );
    }
    return { ...changes(command, INSTALL, "update up upgrade udpate"), folder };
  },
};

export const npx: PackageManager = {
  programs: "npx bunx",
  registry: "npm",
  read: (invocation, earlier) => runsTool(invocation.args, localTools(invocation, earlier)),
};

export const corepack: PackageManager = {
  programs: "corepack",
  registry: "npm",
  read({ args }) {
    const { verb, args: rest, operands, given } = subcommandOf(args);
    if (isOneOf(verb, "use prepare install")) return onlyPrints(given) ? {} : adds(operands);
    const [manager] = /^(npm|npx|pnpm|yarn)\b/.exec(verb) ?? [];
    return manager ? { runs: { words: [manager, ...rest] } } : {};
  },
};
