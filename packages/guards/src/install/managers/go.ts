import path from "node:path";
import { foldersUpFrom, readText } from "../../files/disk.ts";
import { Arguments, isOneOf } from "../../options.ts";
import { isOpaque } from "../../shell/markers.ts";
import {
  adds,
  fetchesAndRuns,
  type ManagerAction,
  type PackageManager,
  upgrades,
} from "../manager.ts";

const VALUED = `--C --o --p --tags --ldflags --gcflags --asmflags --mod --modfile --exec --overlay
  --pkgdir --buildmode --coverpkg --toolexec`;

export const go: PackageManager = {
  programs: "go",
  registry: "go",
  read({ args, cwd }) {
    // Go's options have one dash, and are never bundled.
    const dashed = args.map((arg) => arg.replace(/^-(?=\w)/, "--"));
    const [verb, ...rest] = new Arguments(dashed, { valued: VALUED, leading: true }).operands;
    const given = new Arguments(rest, { valued: VALUED, leading: verb === "run" });
    const { operands } = given;
    if (given.has("--h --help --n")) return {};
    // Without a version, `install` and `run` build what go.mod already provides.
    const isFetched = (spec: string): boolean =>
      spec.includes("@") || (isModulePath(spec) && !goModMentions(spec, cwd));
    switch (verb) {
      case "get": {
        const modules = operands.filter((spec) => !spec.endsWith("@none"));
        return given.has("--u") ? upgrades(modules.filter(isModulePath)) : adds(modules);
      }
      case "install":
        return adds(operands.filter((spec) => isFetched(spec) || isOpaque(spec)));
      case "run":
        return fetchesAndRuns(operands.slice(0, 1).filter(isFetched));
      case "mod":
        return goMod(given);
      default:
        return {};
    }
  },
};

function goMod(given: Arguments): ManagerAction {
  const [verb, ...modules] = given.operands;
  if (verb === "edit") return adds(given.values("--require"));
  if (!isOneOf(verb, "download tidy vendor")) return {};
  return { ...adds(modules.filter((spec) => spec.includes("@"))), restores: ["go.mod"] };
}

function isModulePath(spec: string): boolean {
  return /^[\w-]+(\.[\w-]+)+\//.test(spec);
}

function goModMentions(spec: string, cwd: string): boolean {
  const texts = foldersUpFrom(cwd).map((folder) => readText(path.join(folder, "go.mod")));
  const modules = texts.find(Boolean)?.split(/\s+/).filter(isModulePath) ?? [];
  return modules.some((module) => `${spec}/`.startsWith(`${module}/`));
}
