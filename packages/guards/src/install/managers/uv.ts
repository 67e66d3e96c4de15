import { Arguments, isOneOf } from "../../options.ts";
import {
  adds,
  fetchesAndRuns,
  type ManagerAction,
  onlyPrints,
  type PackageManager,
  subcommandOf,
  upgrades,
} from "../manager.ts";
import { packageName } from "../package-name.ts";
import { PIP_VALUED, pipInstall, remoteRequirements } from "./pip.ts";

const VALUED = `-p --python --directory --project --cache-dir --config-file --color --extra
  --no-extra --group --no-group --only-group --optional --package --index --default-index -i
  --index-url --extra-index-url -f --find-links --index-strategy --resolution --prerelease
  --exclude-newer --link-mode --python-platform --python-version --python-preference -P
  --upgrade-package --reinstall-package --refresh-package --no-install-package --no-build-package
  --no-binary-package --no-build-isolation-package -C --config-setting --env-file -w --with
  --with-editable --with-requirements --from -r --requirements -c --constraints --overrides
  --override -b --build-constraints --torch-backend --allow-insecure-host -o --output-file`;
const ADD_VALUED = `${VALUED} --rev --tag --branch -m --marker --bounds --script`;

const RESTORE: ManagerAction = { restores: ["pyproject.toml"] };

function upgradesIn(given: Arguments): ManagerAction {
  const named = given.values("-P --upgrade-package");
  return named.length > 0 || given.has("-U --upgrade") ? upgrades(named) : {};
}

/** `--with a,b` lists two packages, but `a>1,<2` and `a[x,y]` are one each. */
function extras(given: Arguments): string[] {
  return given.values("-w --with").flatMap((list) => list.split(/,(?![^[]*\])(?=[a-zA-Z])/));
}

function run(args: string[]): ManagerAction {
  const given = new Arguments(args, { valued: VALUED, leading: true });
  const [first = ""] = given.operands;
  const fetched = remoteRequirements([
    ...extras(given),
    ...(/^https?:/.test(first) ? [first] : []),
  ]);
  const isScript = first === "-" || first.endsWith(".py");
  const python = isScript ? ["python"] : [];
  return {
    // `uv run` first brings the environment up to date with the manifest.
    ...(given.has("--no-sync --frozen --locked --no-project") ? {} : RESTORE),
    ...upgradesIn(given),
    ...fetchesAndRuns(fetched),
    runs: { words: [...(given.has("-m --module") ? ["python", "-m"] : python), ...given.operands] },
  };
}

function runTool(args: string[]): ManagerAction {
  const given = new Arguments(args, { valued: VALUED, leading: true });
  const [tool, ...rest] = given.operands;
  if (tool === undefined) return {};
  const packages = remoteRequirements([given.value("--from") ?? tool, ...extras(given)]);
  return { ...fetchesAndRuns(packages), runs: { words: [packageName(tool) ?? tool, ...rest] } };
}

function uvPip(args: string[]): ManagerAction {
  const { verb, operands, given } = subcommandOf(args, `${VALUED} ${PIP_VALUED}`);
  if (verb === "install") return { ...upgradesNamed(given), ...pipInstall(operands, given) };
  if (verb === "sync") return { restores: operands };
  return verb === "compile" ? upgradesIn(given) : {};
}

function upgradesNamed(given: Arguments): ManagerAction {
  return given.has("-P --upgrade-package") ? upgradesIn(given) : {};
}

function change(args: string[]): ManagerAction {
  const { verb, args: rest, operands, given } = subcommandOf(args, ADD_VALUED);
  const [action, ...names] = operands;
  if (onlyPrints(given)) return {};
  switch (verb) {
    case "add":
      return { ...adds(remoteRequirements(operands)), restores: given.values("-r --requirements") };
    case "sync":
      return { ...RESTORE, ...upgradesIn(given) };
    case "lock":
      return upgradesIn(given);
    case "pip":
      return uvPip(rest);
    case "python":
      return action === "install" ? adds(names.map((version) => `python@${version}`)) : {};
    case "self":
      return action === "update" ? upgrades(["uv"]) : {};
    case "tool":
      if (isOneOf(action, "upgrade update")) return upgrades(names);
      return action === "install" ? adds(remoteRequirements([...names, ...extras(given)])) : {};
    default:
      return {};
  }
}

export const uv: PackageManager = {
  programs: "uv uvx",
  registry: "pip",
  read({ program, args }) {
    if (program === "uvx") return runTool(args);
    const { verb, args: rest, given } = subcommandOf(args, VALUED);
    if (verb === "tool" && rest[0] === "run") return runTool(rest.slice(1));
    const folder = given.value("--directory --project");
    return { ...(verb === "run" ? run(rest) : change(args)), folder };
  },
};
