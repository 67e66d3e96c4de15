import { execFileSync } from "node:child_process";
import { TestProject, temporaryFolder } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { parseGitCall } from "./git-call.ts";
import { storedSetting } from "./stored-config.ts";

const alias = (value: string): string => `[alias]\n\tx = ${value}\n`;
const include = (file: string): string => `[include]\n\tpath = ${file}\n`;

const SYNTAX = {
  "a key on the header's line": "[alias] x=reset",
  "upper case": "[ALIAS]\nX = Reset",
  "a comment after the value": alias("reset ; --hard # now"),
  "comment signs in quotes": alias(String.raw`"!a; b \"#\" c" d # e`),
  escapes: alias(String.raw`a\tb\nc\\d`),
  "a continued line": alias("reset \\\n--hard"),
  "a continued line with CRLF": "[alias]\r\nx = reset \\\r\n--hard\r\n",
  "a value that ends in a backslash": `[safe]\ndirectory = C:\\\\\n${alias("reset")}`,
  "a comment that ends in a backslash": `  # in C:\\\n${alias("reset")}`,
  "a key in a comment": `${alias("reset")}# x = status\n; [alias] x = log`,
  "the same key in other sections": `${alias("reset")}[alias "a"]\nx = b\n[user]\nx = c`,
  "a later value": alias("status") + alias("reset"),
  "an include after the value": alias("status") + include("included"),
  "an include before the value": include("included") + alias("reset"),
  "an include in an include": include("nested~/first"),
  "a conditional include": '[includeIf "gitdir:**"]\npath = included',
  "a path that is no include": `${alias("reset")}[noinclude]\npath = included\n[include]\npaths = included`,
};

const project = new TestProject({
  ...Object.fromEntries(Object.values(SYNTAX).map((text, index) => [`config-${index}`, text])),
  included: alias("included"),
  "nested~/first": include("../included"),
  circular: alias("reset") + include("circular"),
  "home/.gitconfig": alias("home"),
  "home/.config/git/config": alias("overridden"),
  "xdg-home/.config/git/config": alias("default-xdg"),
  "xdg/git/config": alias("xdg"),
  system: alias("system"),
});

/** Every variable that chooses a file is set, so that this machine's own config is not read. */
function environment(own: Record<string, string>): Record<string, string> {
  const none = project.path("none");
  return { HOME: none, XDG_CONFIG_HOME: "", GIT_CONFIG_SYSTEM: none, ...own };
}

function ours(own: Record<string, string>, cwd = project.root): string | undefined {
  const env = { GIT_CONFIG_GLOBAL: "", ...environment(own) };
  return storedSetting("alias.x", parseGitCall({ args: ["x"], cwd, env }));
}

function gits(own: Record<string, string>, cwd = project.root): string {
  const env = { PATH: process.env.PATH, ...environment(own) };
  return execFileSync("git", ["config", "alias.x"], { cwd, env, encoding: "utf8" }).trimEnd();
}

test.each(Object.keys(SYNTAX).map((name, index) => [name, `config-${index}`]))(
  "reads %s as git does",
  (_, file) => {
    const env = { GIT_CONFIG_GLOBAL: file };
    expect(ours(env)).toBe(gits(env));
  },
);

test.each([
  ["system", { GIT_CONFIG_SYSTEM: "system" }],
  ["home", { GIT_CONFIG_SYSTEM: "system", HOME: "home" }],
  ["default-xdg", { HOME: "xdg-home" }],
  ["xdg", { HOME: "xdg-home", XDG_CONFIG_HOME: "xdg" }],
  ["included", { HOME: "home", GIT_CONFIG_GLOBAL: "included" }],
])("takes the value %s given %j, as git does", (value, files) => {
  const env = Object.fromEntries(
    Object.entries(files).map(([name, file]) => [name, project.path(file)]),
  );
  expect([ours(env), gits(env)]).toEqual([value, value]);
});

test("a repository's config beats the user's, and a worktree's beats both", () => {
  const own = new TestProject();
  const env = { HOME: project.path("home") };
  own.git("config", "alias.x", "repository");
  expect(ours(env, own.root)).toBe("repository");
  own.git("config", "extensions.worktreeConfig", "true");
  own.git("config", "--worktree", "alias.x", "worktree");
  expect(ours(env, own.root)).toBe("worktree");
});

test("an include may start at the home folder that the command sets", () => {
  const own = new TestProject();
  own.git("config", "include.path", "~/included");
  const env = { HOME: project.root };
  expect([ours(env, own.root), gits(env, own.root)]).toEqual(["included", "included"]);
});

test("the user's config applies outside a repository", () => {
  expect(ours({ HOME: project.path("home") }, temporaryFolder())).toBe("home");
});

test("a file that includes itself is still read", () => {
  expect(ours({ GIT_CONFIG_GLOBAL: "circular" })).toBe("reset");
});
