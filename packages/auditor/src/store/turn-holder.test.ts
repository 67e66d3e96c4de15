import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { temporaryFolder } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { breakIfHolderIsDead, signAsHolder } from "./turn-holder.ts";

const DEAD = spawnSync("true").pid;

test.each([
  ["that is alive keeps", (name) => name, true],
  ["on another machine keeps", () => `elsewhere-${DEAD}`, true],
  ["that is dead loses", (name) => name.replace(/\d+$/, DEAD), false],
])("a holder %s the lock", (_, rename, isKept) => {
  const lock = `${temporaryFolder()}/turn.lock`;
  fs.mkdirSync(lock);
  signAsHolder(lock);
  const [name] = fs.readdirSync(`${lock}.holder`);
  fs.renameSync(`${lock}.holder/${name}`, `${lock}.holder/${rename(name)}`);
  breakIfHolderIsDead(lock);
  expect(fs.existsSync(lock)).toBe(isKept);
});
