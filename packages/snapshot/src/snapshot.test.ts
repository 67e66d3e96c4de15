import fs from "node:fs";
import path from "node:path";
import { TestProject, temporaryFolder } from "@agent-hooks/testkit";
import { describe, expect, test } from "vitest";
import {
  changedLines,
  checkOutTree,
  diffTrees,
  editTree,
  exportTree,
  keepTree,
  listIgnored,
  openRepository,
  openTree,
  readHead,
  resolveTree,
  takeSnapshot,
} from "./index.ts";

async function open(files = { "a.txt": "one\n" }, options = {}) {
  const project = new TestProject(files, options);
  const repository = await openRepository(project.root);
  const snapshot = (snapshotOptions) => takeSnapshot(repository, snapshotOptions);
  const changed = async () => {
    const changes = await diffTrees(
      repository,
      await resolveTree(repository, "HEAD"),
      await snapshot(),
    );
    return changes.map((change) => `${change.status} ${change.path}`);
  };
  return { project, repository, snapshot, changed };
}

describe("a snapshot", () => {
  test("is the tree that git would commit, and leaves git's own files alone", async () => {
    const { project, snapshot } = await open({ "a.txt": "1", "b.txt": "2", "dir/c.txt": "3" });
    project.git("update-index", "--split-index");
    project.write({ ".git/hooks/post-index-change": "#!/bin/sh\ntouch hook-ran\n" });
    fs.chmodSync(project.path(".git/hooks/post-index-change"), 0o755);
    project.write({ "a.txt": "edited", "b.txt": null, dir: null });
    project.write({ dir: "now a file", "b.txt/d": "now a folder" });
    const gitFiles = () =>
      fs
        .readdirSync(project.path(".git"), { recursive: true })
        .filter((file) => !file.startsWith("agent-hooks"));
    const before = [gitFiles(), fs.readFileSync(project.path(".git/index"))];

    const tree = await snapshot();

    expect([gitFiles(), fs.readFileSync(project.path(".git/index"))]).toEqual(before);
    expect(fs.existsSync(project.path("hook-ran"))).toBe(false);
    project.write({ ".git/hooks/post-index-change": null });
    project.git("add", "--all");
    expect(tree).toBe(project.git("write-tree"));
  });

  test("sees an edit of the same size in the second that the index was written", async () => {
    const { project, changed } = await open();
    project.write({ "a.txt": "two\n" });
    await new Promise((resolve) => setTimeout(resolve, 1100));
    expect(await changed()).toEqual(["modified a.txt"]);
  });

  test.each(["--assume-unchanged", "--skip-worktree"])("sees through %s", async (flag) => {
    const { project, changed } = await open({ "a.txt": "1", "b.txt": "2" });
    project.git("update-index", flag, "a.txt", "b.txt");
    project.write({ "a.txt": "edited", "b.txt": null });
    expect(await changed()).toEqual(["modified a.txt", "deleted b.txt"]);
  });

  test("sees through a clean filter, even after the edit was staged", async () => {
    const { project, changed } = await open({
      "a.txt": "one\n",
      ".gitattributes": "a.txt filter=hide\n",
    });
    project.git("config", "filter.hide.clean", "echo one");
    project.write({ "a.txt": "something else\n" });
    fs.utimesSync(project.path("a.txt"), 1e9, 1e9);
    project.git("add", "--all");
    expect(project.git("status", "--short")).toBe("");
    expect(await changed()).toEqual(["modified a.txt"]);
  });

  test("in a sparse checkout keeps absent files and takes new ones", async () => {
    const { project, changed } = await open({ "in/a": "1", "out/b": "2" });
    project.git("sparse-checkout", "set", "in");
    project.write({ "elsewhere/c": "3" });
    expect(await changed()).toEqual(["added elsewhere/c"]);
  });

  test("works before the first commit, and while the index is locked", async () => {
    const { project, repository, changed } = await open({ "a.txt": "1" }, { commit: false });
    project.write({ ".git/index.lock": "" });
    expect(await changed()).toEqual(["added .gitignore", "added a.txt"]);
    expect(await readHead(repository)).toEqual({});
  });

  test("works during a merge conflict", async () => {
    const { project, changed } = await open();
    project.git("switch", "-qc", "other");
    project.write({ "a.txt": "other\n" });
    project.commit();
    project.git("switch", "-q", "main");
    project.write({ "a.txt": "main\n" });
    project.commit();
    expect(() => project.git("merge", "other")).toThrow();
    expect(await changed()).toEqual(["modified a.txt"]);
  });

  test("takes any file name", async () => {
    const { project, repository, snapshot } = await open();
    const names = ["-rf", "$(touch x)", ":(glob)*", "a b", "new\nline", "é.txt"];
    project.write(Object.fromEntries(names.map((name) => [name, name])));
    fs.writeFileSync(Buffer.from(`${project.root}/\xff`, "latin1"), "not UTF-8");
    const tree = await openTree(repository, await snapshot());
    expect(await Promise.all(names.map((name) => tree.read(name)))).toEqual(names);
    project.git("add", "--all");
    expect(tree.id).toBe(project.git("write-tree"));
  });

  test("leaves out ignored files and installed packages, unless asked", async () => {
    const { project, repository, snapshot, changed } = await open({ ".gitignore": "" });
    project.write({ ".git/info/exclude": "x.py\n", "x.py": "1", "node_modules/a/b.js": "1" });
    expect(await changed()).toEqual([]);
    expect(await listIgnored(repository)).toEqual(["node_modules/", "x.py"]);
    const tree = await openTree(repository, await snapshot({ alsoInclude: ["x.py"] }));
    expect(tree.has("x.py")).toBe(true);
  });

  test("sees edits in a submodule, and a scratch checkout has them", async () => {
    const { project, repository, snapshot, changed } = await open();
    const library = new TestProject({ "lib.txt": "1" });
    project.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library.root, "sub");
    project.commit();
    expect(await changed()).toEqual([]);
    project.write({ "sub/lib.txt": "edited" });
    expect(await changed()).toEqual(["modified sub"]);
    expect(await snapshot()).toBe(await snapshot());
    const scratch = await checkOutTree(repository, await snapshot());
    expect(fs.readFileSync(path.join(scratch.dir, "sub/lib.txt"), "utf8")).toBe("edited");
  });

  test("takes a nested repository without commits, but not a worktree of its own", async () => {
    const { project, changed } = await open();
    project.git("init", "-q", "nested");
    project.write({ "nested/x": "1" });
    project.git("worktree", "add", "-q", ".claude/worktrees/one");
    expect(await changed()).toEqual(["added nested"]);
  });

  test("refuses too many untracked bytes before reading them", async () => {
    const { project, snapshot } = await open();
    project.write({ huge: "" });
    fs.truncateSync(project.path("huge"), 3 * 1024 ** 3);
    await expect(snapshot()).rejects.toThrow(/over 2 GiB.*\.gitignore/);
  });

  test("that is kept outlives git's garbage collection", async () => {
    const { project, repository, snapshot } = await open();
    project.write({ "a.txt": "only staged" });
    project.git("add", "--all");
    const tree = await snapshot();
    await keepTree(repository, tree);
    project.git("reset", "-q", "--hard");
    project.git("gc", "-q", "--prune=now");
    expect(await (await openTree(repository, tree)).read("a.txt")).toBe("only staged");
  });

  test("that is exported can be committed", async () => {
    const { project, repository, snapshot } = await open();
    project.write({ "new/b.txt": "new" });
    const tree = await snapshot();
    await exportTree(repository, tree);
    expect(project.git("show", `${project.git("commit-tree", "-m", "x", tree)}:new/b.txt`)).toBe(
      "new",
    );
  });
});

test("changed lines follow renames, and no attribute hides them", async () => {
  const lines = (...values) => `${values.join("\n")}\n`;
  const { project, repository, snapshot } = await open({
    ".gitattributes": "* -diff\n",
    "edited.txt": lines("a", "b", "c", "d"),
    "old.txt": lines(1, 2, 3, 4, 5, 6, 7, 8),
    "shorter.txt": lines("x", "y"),
  });
  project.write({
    "edited.txt": lines("a", "@@ -1 +9 @@", "c", "d", "e", "f"),
    "old.txt": null,
    "moved.txt": lines(1, 2, 3, 4, 5, 6, 7, "eight"),
    "shorter.txt": lines("x"),
    "new.txt": "new",
  });
  const changes = await changedLines(
    repository,
    await resolveTree(repository, "HEAD"),
    await snapshot(),
  );
  expect(Object.fromEntries(changes)).toEqual({
    "edited.txt": [
      { from: 2, to: 2 },
      { from: 5, to: 6 },
    ],
    "moved.txt": [{ from: 8, to: 8 }],
    "new.txt": [{ from: 1, to: Number.POSITIVE_INFINITY }],
    "shorter.txt": [],
  });
});

test("an edited tree is checked out whole, outside the repository", async () => {
  const { project, repository, snapshot } = await open({
    ".gitattributes": "* export-ignore\n",
    a: "old",
    b: "old",
  });
  project.write({ a: "new", b: "new", c: "new", d: "new" });
  const base = await resolveTree(repository, "HEAD");
  const tree = await editTree(repository, await snapshot(), [
    { path: "a", from: base },
    { path: "b", content: "given" },
    { path: "c", from: base },
    { path: ".gitignore", remove: true },
  ]);
  const scratch = await checkOutTree(repository, tree);
  const read = (file) => fs.readFileSync(path.join(scratch.dir, file), "utf8");
  expect(fs.readdirSync(scratch.dir)).toEqual([".git", ".gitattributes", "a", "b", "d"]);
  expect(["a", "b", "d"].map(read)).toEqual(["old", "given", "new"]);
  expect(scratch.dir.startsWith(project.root)).toBe(false);
  scratch.dispose();
  expect(fs.existsSync(scratch.dir)).toBe(false);
});

test("a tree is read through its links, without a byte order mark", async () => {
  const { project, repository, snapshot } = await open({ "dir/real": "\uFEFFtext" });
  fs.symlinkSync("dir/real", project.path("link"));
  fs.symlinkSync("loop", project.path("loop"));
  const tree = await openTree(repository, await snapshot());
  const texts = await Promise.all(["link", "loop", "absent"].map((file) => tree.read(file)));
  expect(texts).toEqual(["text", undefined, undefined]);
});

test("a file that is too large or lost spoils no read beside it", async () => {
  const long = "line\n".repeat(100_000);
  const files = { empty: "", huge: "x".repeat(33 * 1024 * 1024), long, lost: "lost", short: "1\n" };
  const { project, repository } = await open(files);
  const tree = await openTree(repository, await resolveTree(repository, "HEAD"));
  const lost = tree.blobId("lost");
  fs.rmSync(project.path(`.git/objects/${lost.slice(0, 2)}/${lost.slice(2)}`));
  const read = (file) => tree.read(file).catch((error) => error.message);
  expect(await Promise.all(Object.keys(files).map(read))).toEqual([
    "",
    "Could not read huge: it is larger than 32 MiB.",
    long,
    "Could not read lost: its content is no longer in the repository.",
    "1\n",
  ]);

  project.git("hash-object", "-w", "lost");
  expect(await read("lost")).toBe("lost");
});

test("what is remembered of a tree follows neither a moved name nor a reader's edit", async () => {
  const { project, repository } = await open();
  const first = await openTree(repository, "HEAD");
  (await first.readBytes("a.txt")).fill(0);
  expect(await first.read("a.txt")).toBe("one\n");

  project.write({ "a.txt": "two\n" });
  project.commit();
  expect(await (await openTree(repository, "HEAD")).read("a.txt")).toBe("two\n");
});

test("a tree that was cleared with a damaged object is not remembered", async () => {
  const { project, repository, snapshot } = await open();
  project.write({ "new.txt": "new\n" });
  const tree = await openTree(repository, await snapshot());
  const id = tree.blobId("new.txt");
  const object = path.join(repository.objectsDir, id.slice(0, 2), id.slice(2));
  fs.rmSync(object);
  fs.writeFileSync(object, "");
  await expect(tree.read("new.txt")).rejects.toThrow("Could not read new.txt");
  await expect(openTree(repository, tree.id)).rejects.toThrow("git ls-tree failed");
});

test("a wrong folder or revision is named, with the fix", async () => {
  await expect(openRepository(temporaryFolder())).rejects.toThrow(
    /not in a git repository.*git init/,
  );
  const { repository } = await open();
  await expect(resolveTree(repository, "--nope")).rejects.toThrow(/"--nope" is not a commit/);
});
