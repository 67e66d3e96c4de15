import { Arguments } from "../../options.ts";
import { managerWithVerbs, type PackageManager } from "../manager.ts";

export const poetry: PackageManager = managerWithVerbs({
  programs: "poetry",
  registry: "pip",
  valued: `-C --directory -P --project -G --group -E --extras --with --without --only --source
    --python --platform`,
  add: "add",
  upgrade: "update",
  run: "run",
  restore: "install sync",
  manifests: ["pyproject.toml"],
  groups: "self",
});

export const pdm: PackageManager = managerWithVerbs({
  programs: "pdm rye hatch pixi",
  registry: "pip",
  valued: `-p --project -G --group --with --without -L --lockfile --venv -k --skip --features
    --environment`,
  add: "add install",
  upgrade: "update upgrade",
  run: "run",
  restore: "install sync",
  manifests: ["pyproject.toml"],
  groups: "self global tools",
});

export const pipenv: PackageManager = managerWithVerbs({
  programs: "pipenv",
  registry: "pip",
  valued: "--python -r --requirements -i --index --categories --pypi-mirror --extra-pip-args",
  add: "install",
  upgrade: "update upgrade",
  run: "run",
  restore: "install sync",
  manifests: ["Pipfile"],
});

export const pipSync: PackageManager = {
  programs: "pip-sync",
  registry: "pip",
  read: ({ args }) => ({ restores: ["requirements.txt", ...new Arguments(args).operands] }),
};
