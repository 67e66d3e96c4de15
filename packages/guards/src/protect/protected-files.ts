import path from "node:path";
import type { HostSettings } from "@agent-hooks/protocol";
import { readText, realPath } from "../files/disk.ts";
import { locateRepository, type RepositoryFolders } from "../files/repository.ts";
import { type Objection, shown } from "../objection.ts";
import type { FileWrite, Reading } from "../reading.ts";
import { reaches, targetsOf } from "./reach.ts";
import { readRegistration, settingsFiles, weakening } from "./settings.ts";

type Project = Pick<RepositoryFolders, "root"> & Partial<RepositoryFolders>;

const SWITCHES = /disableAllHooks|AGENT_HOOKS_DISABLE|hooksConfig/;

/** Our own files, each with what it is. */
function ownFiles({ root, commonDir }: Project): [file: string, role: string][] {
  const inGit = commonDir ? ["agent-hooks", "agent-hooks.installed"] : [];
  return [
    [path.join(root, "agent-hooks.config.json"), "holds the rules that you work under"],
    [path.join(root, ".agent-hooks/hook.cjs"), "starts the hooks"],
    [path.join(root, ".agent-hooks"), "starts the hooks"],
    ...inGit.map((name): [string, string] => [
      path.join(commonDir ?? "", name),
      "holds the audit's records and the hooks' runtime",
    ]),
  ];
}

export function checkProtectedFile(write: FileWrite, reading: Reading): Objection | undefined {
  const here = locateRepository(reading.cwd) ?? { root: realPath(reading.cwd) };
  for (const target of targetsOf(write)) {
    // The file may be in another worktree, or the agent outside the project.
    const there = locateRepository(path.dirname(target));
    for (const project of there && there.root !== here.root ? [here, there] : [here]) {
      const objection = checkTarget(write, target, project, reading);
      if (objection) return objection;
    }
  }
  return undefined;
}

function checkTarget(
  write: FileWrite,
  target: string,
  project: Project,
  reading: Reading,
): Objection | undefined {
  const nameOf = (file: string): string => shown(path.relative(project.root, file));
  for (const [file, role] of ownFiles(project)) {
    if (!reaches(write, target, file)) continue;
    const fault = `changes ${nameOf(file)}, which ${role}. You may read it, but only the user changes it.`;
    return denial(
      "protect.file",
      write,
      nameOf(file),
      `${fault} Leave it as it is, and tell the user what you would change and why.`,
    );
  }
  for (const [file, host] of settingsFiles(project.root)) {
    const harm = reaches(write, target, file) && harmToSettings(write, file, host, reading);
    if (!harm) continue;
    const instead = "Change other settings with your edit tool, and leave the hooks to the user.";
    return denial(
      "protect.registration",
      write,
      nameOf(file),
      `changes ${nameOf(file)} in a way that ${harm}. ${instead}`,
    );
  }
  return undefined;
}

function harmToSettings(
  write: FileWrite,
  file: string,
  host: HostSettings,
  reading: Reading,
): string | undefined {
  const before = readRegistration(readText(file), host);
  if (write.effect === "remove") return weakening(before, { entries: [] });
  if (write.content !== undefined) return weakening(before, readRegistration(write.content, host));
  const texts = reading.invocations.flatMap(({ args, stdin = "" }) => [...args, stdin]);
  const isRisky = before.entries.length > 0 || texts.some((text) => SWITCHES.test(text));
  return isRisky ? "cannot be checked beforehand, and could switch agent-hooks off" : undefined;
}

function denial(rule: string, { source }: FileWrite, file: string, sentence: string): Objection {
  const actor = source === undefined ? "This edit" : `\`${shown(source)}\``;
  return {
    decision: "deny",
    rule,
    subject: shown(source ?? file),
    message: `${actor} ${sentence}`,
  };
}
