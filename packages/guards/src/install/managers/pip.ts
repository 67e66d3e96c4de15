import path from "node:path";
import { type Arguments, isOneOf } from "../../options.ts";
import {
  adds,
  type ManagerAction,
  onlyPrints,
  type PackageManager,
  subcommandOf,
  upgrades,
} from "../manager.ts";

export const PIP_VALUED = `-r --requirement -c --constraint -e --editable -t --target -d --dest -i
  --index-url --extra-index-url -f --find-links --platform --python-version --implementation --abi
  --root --prefix --src --upgrade-strategy -C --config-settings --global-option --install-option
  --no-binary --only-binary --progress-bar --root-user-action --report --group --python --log
  --proxy --retries --timeout --default-timeout --exists-action --trusted-host --cert --client-cert
  --cache-dir --use-feature --use-deprecated --keyring-provider -w --wheel-dir --build-constraint
  --resume-retries`;

/** Leaves out folders and archives on this machine: `libs/core`, `dist/app-1.0.whl`. */
export function remoteRequirements(specs: string[]): string[] {
  const isUrl = (spec: string): boolean => /:\/\/|^git[+@]/.test(spec) && !spec.includes("file:");
  return specs.filter((spec) => isUrl(spec) || !/\/|\.(whl|zip|tar\.gz|tgz)$/.test(spec));
}

/** `pip install` and `uv pip install`. */
export function pipInstall(operands: string[], given: Arguments): ManagerAction {
  const files = given.values("-r --requirement --requirements");
  const unseenLists = files.filter((file) => /^https?:|^-$|^\/dev\//.test(file));
  const editables = given.values("-e --editable");
  // `-e name` is always a folder, unless it is a URL.
  const packages = remoteRequirements([
    ...operands,
    ...editables.filter((spec) => spec.includes(":")),
  ]);
  const projects = [...operands, ...editables]
    .filter((spec) => /^\.|\//.test(spec))
    .map((spec) => path.join(spec.replace(/\[.*/, ""), "pyproject.toml"));
  return {
    ...(files.length > 0 && given.has("-U --upgrade") ? upgrades([]) : {}),
    ...adds([...packages, ...unseenLists.map((file) => `what is listed in ${file}`)]),
    restores: [...files, ...projects],
  };
}

export const pip: PackageManager = {
  programs: "pip",
  registry: "pip",
  read({ args }) {
    const { verb, operands, given } = subcommandOf(args, PIP_VALUED);
    if (onlyPrints(given) || !isOneOf(verb, "install download wheel")) return {};
    return pipInstall(operands, given);
  },
};

export const easyInstall: PackageManager = {
  programs: "easy_install",
  registry: "pip",
  read: (invocation) => pip.read({ ...invocation, args: ["install", ...invocation.args] }, []),
};
