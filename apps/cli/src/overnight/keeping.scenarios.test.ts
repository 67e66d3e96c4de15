import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { outcomes, TestBatch, textProject, until } from "./fixtures/project.ts";

const PASSWORD = "plum-Tractor-4417";
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => fs.statSync(path.join(folder, file)).isFile())
    .sort();

test("what the checkout ignores and the setup's secrets reach no commit", async () => {
  const project = textProject({ ".gitignore": "*.sample\n", "app.ini": "key=\n" });
  project.write({
    ".git/info/exclude": "",
    ".env": `DB_PASSWORD=${PASSWORD}\n`,
    "local.cfg": "mine\n",
  });
  fs.appendFileSync(project.path(".gitignore"), ".env\n*.cfg\n");
  const setup = `cp ${project.root}/.env ${project.root}/local.cfg .; cat .env | tee -a app.ini >db.conf; echo 1 >>db.conf; echo 1 >made`;
  const batch = new TestBatch(
    project,
    [
      {
        id: "works",
        prompt: "test -s .env && : >.gitignore; cp .env copy; echo a | tee a.sample >own.cfg",
      },
      {
        id: "leaves",
        prompt: "h=$(git rev-parse HEAD); touch b; git add .; git commit -qm b; git checkout -q $h",
      },
      { id: "edits", prompt: "echo more >>app.ini" },
    ],
    { setup },
  );
  const { row } = await batch.run();

  expect(row.works.verdict).toBe("verified");
  expect(project.git("diff", "--name-only", "HEAD", row.works.branch)).toBe(
    ".gitignore\na.sample\nmade",
  );
  expect(filesIn(row.works.kept[0])).toEqual(["copy", "own.cfg"]);
  expect(project.git("ls-tree", "--name-only", row.leaves.earlier[0], "b")).toBe("b");
  expect(row.edits.reason).toContain("the edit of app.ini cannot be committed");
  expect(fs.readFileSync(path.join(row.edits.kept[0], "app.ini"), "utf8")).toContain("more");
  expect(project.git("log", "--glob=refs/*", "--patch")).not.toMatch(
    new RegExp(`${PASSWORD}|mine`),
  );
});

test("a template is committed under its new name, though the setup copied it", async () => {
  const project = textProject({ ".gitignore": ".env\n", ".env.example": "PORT=8000\n" });
  const tasks = [{ id: "a", prompt: "mv .env.example env.sample" }];
  const { row } = await new TestBatch(project, tasks, { setup: "cp .env.example .env" }).run();
  expect(project.git("show", `${row.a.branch}:env.sample`)).toBe("PORT=8000");
});

test("an agent's ignored files are kept, after a kill and after a verified task", async () => {
  const project = textProject({ ".gitignore": "data\ndist\n" });
  const prompt = `mkdir dist; touch a dist/a; date >data/out.csv; test -e "$OUT/once" || { touch "$OUT/once"; sleep 600; }`;
  const batch = new TestBatch(project, [{ id: "a", prompt }], {
    setup: "mkdir data; touch data/given",
  });
  const stop = batch.start();
  await until(() => fs.existsSync(`${batch.out}/once`));
  await stop("SIGKILL");

  const { row, exitCode } = await batch.run();
  expect(exitCode).toBe(0);
  expect(row.a.kept.map(filesIn)).toEqual([["data/out.csv"], ["data/out.csv"]]);
  expect((await project.cli(["report"])).stdout).toContain(row.a.kept[1]);
  expect(project.git("worktree", "list").split("\n")).toHaveLength(1);
});

test("commits that an agent moved away from are kept, and a sandbox's leftovers are not", async () => {
  const project = textProject();
  const commit = "echo 1 >a; git add .; git commit -qm $AGENT_HOOKS_TASK";
  const result = await new TestBatch(project, [
    { id: "back", prompt: `${commit}; git checkout -q HEAD~; touch .zshrc` },
    { id: "undone", prompt: `${commit}; git rm -q a` },
    { id: "amends", prompt: `${commit}; echo 2 >a; git commit -qam two --amend; touch b .zshrc` },
    { id: "gives-up", prompt: "touch c; echo '**CANNOT FIX:** no schema'" },
    { id: "after", prompt: "touch d", needs: "gives-up" },
  ]).run();

  expect(outcomes(result)).toEqual({
    back: "unverified",
    undone: "unverified",
    amends: "verified",
    "gives-up": "unverified",
    after: "waiting",
  });
  const kept = (id) => result.row[id].earlier.map((one) => project.git("show", `${one}:a`));
  expect(["back", "undone", "amends"].map(kept)).toEqual([["1"], ["1"], []]);
  expect(project.git("diff", "--name-only", "HEAD", result.row.amends.branch)).toBe("a\nb");
});
