import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "@agent-hooks/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { Litter } from "./litter.ts";

afterEach(() => void vi.useRealTimers());

test("files that pile up after the first count are noticed, at any depth, and cleared", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const litter = new Litter(path.join(temporaryFolder(), "tmp"), 3);
  const afterWriting = (...names) => {
    for (const name of names) fs.mkdirSync(path.join(litter.folder, name), { recursive: true });
    vi.advanceTimersByTime(60_000);
    return litter.hasPiledUp();
  };
  expect(afterWriting("tool/a", "tool/b", "tool/c", "tool/d")).toBe(false);
  expect(afterWriting("run/1", "run/2")).toBe(false);
  expect(afterWriting("run/2/deep")).toBe(true);
  litter.clear();
  expect(fs.readdirSync(litter.folder)).toEqual([]);
});
