import fs from "node:fs";
import { HOSTS } from "@agent-hooks/protocol";
import { TestProject, temporaryFolder } from "@agent-hooks/testkit";
import { loadConfig } from "agent-hooks/setup";
import { describe, expect, it } from "vitest";
import { applyPlan, planSetup } from "./index.ts";
import { readSettings } from "./plan/hook-entries.ts";
import { everythingIn, setUp, uninstall } from "./testing/scaffold.ts";

const SETTINGS = ".claude/settings.json";
const CONFIG = "agent-hooks.config.json";
const IMPLEMENTER = ".claude/agents/implementer.md";
const THEIRS = `{
\t// Café
\t"permissions": { "allow": ["Bash(ls)",   "Read"] },
\t"hooks": {
\t\t"Stop": [
\t\t\t{ "hooks": [{ "type": "command", "command": "./notify.sh" }] }, // ours stays
\t\t],
\t},
}`;

const projectWith = (files) => new TestProject(files, { commit: false });
const hooksIn = (project, { settings } = HOSTS.claude) =>
  settings.registered(readSettings(fs.readFileSync(project.path(settings.file)), settings.file));
const loseStore = (project) => project.write({ ".git/agent-hooks": null });

it("sets all four hosts up, changes nothing the second time, and leaves without a trace", async () => {
  const project = projectWith({ "app.py": "x = 1\n" });
  const before = everythingIn(project.root);
  await setUp(project, Object.keys(HOSTS));

  for (const host of Object.values(HOSTS)) {
    expect(hooksIn(project, host).map(({ kind }) => kind)).toContain("stop");
  }
  const { handbook, guards } = loadConfig(project.root);
  expect(guards).toEqual({ git: "read-only", install: "ask" });
  expect(project.read(handbook.file).length).toBeGreaterThan(500);
  for (const [name, content] of Object.entries(everythingIn(project.root))) {
    if (!name.startsWith(".git/")) expect(content, name).not.toContain(project.root);
  }

  expect(await planSetup({ cwd: project.root })).toMatchObject({
    changes: [],
    runtime: "keep",
    notes: [],
  });
  await uninstall(project);
  expect(everythingIn(project.root)).toEqual(before);
});

describe("the user's settings", () => {
  const utf16 = Buffer.from(`\uFEFF${THEIRS}`, "utf16le");

  it.each([
    ["comments, tabs and trailing commas", THEIRS],
    ["a byte order mark and CRLF", `\uFEFF${THEIRS.replaceAll("\n", "\r\n")}`],
    ["UTF-16 LE", utf16],
    ["UTF-16 BE", Buffer.from(utf16).swap16()],
    ["Windows-1252", Buffer.from(THEIRS, "latin1")],
  ])("keep %s, even once the store is lost", async (_name, content) => {
    const project = projectWith({ [SETTINGS]: content });
    fs.chmodSync(project.path(SETTINGS), 0o640);
    const before = everythingIn(project.root);
    const { notes } = await setUp(project);

    const stops = hooksIn(project).filter(({ event }) => event === "Stop");
    expect(stops.map(({ ours }) => ours)).toEqual([false, true]);
    expect(notes.join()).toContain("loads no hook");
    loseStore(project);
    await uninstall(project);
    expect(everythingIn(project.root)).toEqual(before);
  });

  it.each(["", "{}", '{"hooks": {"Stop": [ ]}}', "// none"])("come back as %j", async (content) => {
    const project = projectWith({ [SETTINGS]: content });
    await setUp(project);
    expect(hooksIn(project).length).toBeGreaterThan(4);
    await uninstall(project);
    expect(project.read(SETTINGS)).toBe(content);
  });

  it("keep what was added after the setup", async () => {
    const project = projectWith({});
    await setUp(project);
    project.replace(SETTINGS, '{\n  "hooks"', '{\n  "model": "opus",\n  "hooks"');
    await uninstall(project);
    expect(project.read(SETTINGS)).toBe('{\n  "model": "opus"\n}\n');
  });

  it("stay a link, when they are one inside the project", async () => {
    const project = projectWith({ "shared/claude.json": "{}\n", ".claude/keep": "" });
    fs.symlinkSync("../shared/claude.json", project.path(SETTINGS));
    const before = everythingIn(project.root);
    await setUp(project);
    expect(fs.readlinkSync(project.path(SETTINGS))).toBe("../shared/claude.json");
    expect(project.read("shared/claude.json")).toContain("hook.cjs");
    await uninstall(project);
    expect(everythingIn(project.root)).toEqual(before);
  });

  it("neither double nor keep our entries where the user has moved them to the local file", async () => {
    const project = projectWith({});
    await setUp(project);
    const moved = { model: "opus", ...JSON.parse(project.read(SETTINGS)) };
    project.write({ [SETTINGS]: null, ".claude/settings.local.json": moved });
    expect((await planSetup({ cwd: project.root })).changes).toEqual([]);
    await uninstall(project);
    expect(JSON.parse(project.read(".claude/settings.local.json"))).toEqual({ model: "opus" });
  });
});

describe("a refusal changes nothing", () => {
  const linkTo = (target) => (project) => fs.symlinkSync(target, project.path(".claude"));

  it.each([
    [
      "a syntax error",
      (p) => p.write({ [SETTINGS]: '{\n"a": 1\n"b": 2}' }),
      `${SETTINGS}:3: a comma`,
    ],
    ["a list", (p) => p.write({ [SETTINGS]: "[]" }), "must be an object"],
    [
      "an event that is no list",
      (p) => p.write({ [SETTINGS]: { hooks: { Stop: {} } } }),
      "hooks.Stop must be a list",
    ],
    [
      "a key that is set twice",
      (p) => p.write({ [SETTINGS]: '{"hooks":{},"hooks":{}}' }),
      "set twice",
    ],
    ["a broken config", (p) => p.write({ [CONFIG]: { gaurds: {} } }), 'Did you mean "guards"?'],
    ["a folder for a file", (p) => p.write({ [`${SETTINGS}/x`]: "" }), "it is not a file"],
    ["a file for a folder", (p) => p.write({ ".claude": "" }), "Could not read .claude/"],
    ["a broken link", linkTo("gone"), "is a broken link"],
    ["a link out of the project", (p) => linkTo(temporaryFolder())(p), "leads out of the project"],
    [
      "a read-only file",
      (p) => {
        p.write({ [SETTINGS]: "{}" });
        fs.chmodSync(p.path(SETTINGS), 0o444);
      },
      "is read-only",
    ],
  ])("for %s", async (_name, arrange, message) => {
    const project = projectWith({});
    arrange(project);
    const before = everythingIn(project.root);
    await expect(setUp(project, ["codex", "claude"])).rejects.toThrow(message);
    expect(everythingIn(project.root)).toEqual(before);
  });

  it("when a file is edited between the plan and its application", async () => {
    const project = projectWith({ [SETTINGS]: "{}" });
    const plan = await planSetup({ cwd: project.root });
    project.write({ [SETTINGS]: { model: "opus" } });
    const before = everythingIn(project.root);
    await expect(applyPlan(plan)).rejects.toThrow("changed after the plan was made");
    expect(everythingIn(project.root)).toEqual(before);
  });

  it("when the last write fails", async () => {
    const project = projectWith({
      [SETTINGS]: THEIRS,
      ".git/agent-hooks/setup.json/in-the-way": "",
    });
    const before = everythingIn(project.root);
    await expect(setUp(project)).rejects.toThrow("Could not write");
    expect(everythingIn(project.root)).toEqual(before);
  });
});

describe("files that are the user's", () => {
  it("are neither overwritten nor removed when they have our names", async () => {
    const config = '{ "handbook": { "file": "docs/style.md" } } // mine';
    const project = projectWith({
      [IMPLEMENTER]: "Mine.\n",
      [CONFIG]: config,
      "docs/style.md": "Be brief.\n",
    });
    const before = everythingIn(project.root);
    const { changes, notes } = await setUp(project);
    expect(notes).toContain(`Kept your ${IMPLEMENTER}.`);
    expect(changes.filter((change) => change.before)).toEqual([]);
    await uninstall(project);
    expect(everythingIn(project.root)).toEqual(before);
  });

  it("include ours, once they are edited", async () => {
    const project = projectWith({});
    await setUp(project);
    project.replace(CONFIG, '"read-only",\n', '"non-destructive",\n');
    project.replace(IMPLEMENTER, "How to work", "How we work");
    project.write({ ".agent-hooks/handbook.md": "Be brief.\n" });
    const edited = [CONFIG, IMPLEMENTER, ".agent-hooks/handbook.md"];
    const contents = edited.map((name) => project.read(name));

    expect((await setUp(project)).changes).toEqual([]);
    await uninstall(project);
    expect(edited.map((name) => project.read(name))).toEqual(contents);
    expect(fs.readdirSync(project.path(".claude"), { recursive: true })).toEqual([
      "agents",
      "agents/implementer.md",
    ]);
  });
});

it("follows an existing config: its handbook's place, its budget and its mutation hook", async () => {
  const config = {
    handbook: { file: "./docs/writing.md" },
    audit: { stopBudget: 900 },
    mutation: { afterTests: true },
  };
  const project = projectWith({ [CONFIG]: config });
  const before = everythingIn(project.root);
  await setUp(project);
  const timeouts = Object.fromEntries(hooksIn(project).map(({ kind, timeout }) => [kind, timeout]));
  expect(timeouts).toMatchObject({ stop: 930, "after-tool": 50 });
  expect(project.read("docs/writing.md")).toMatch(/^# /);
  await uninstall(project);
  expect(everythingIn(project.root)).toEqual(before);
});

it("has the gates build first where the tests need that, and says so", async () => {
  const project = projectWith({
    "package.json": { scripts: { build: "tsc", pretest: "npm run build" } },
  });
  expect((await setUp(project)).notes).toEqual([expect.stringContaining("`npm run build`")]);
  expect(loadConfig(project.root).gates.prepare).toBe("npm run build");
  expect((await planSetup({ cwd: project.root })).changes).toEqual([]);
});

it("takes one host out, and keeps what the others need", async () => {
  const project = projectWith({});
  await setUp(project, ["claude", "copilot"]);
  loseStore(project);
  const { changes } = await uninstall(project, ["copilot"]);
  expect(changes.map(({ name, after }) => [name, after])).toEqual([
    [HOSTS.copilot.settings.file, undefined],
  ]);
});

it("uninstalls although the config is broken", async () => {
  const project = projectWith({});
  await setUp(project);
  project.write({ [CONFIG]: "{ broken" });
  await uninstall(project);
  expect(fs.readdirSync(project.root).sort()).toEqual([".git", ".gitignore", CONFIG]);
});
