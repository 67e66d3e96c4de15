import fs from "node:fs";
import { expect } from "vitest";
import { ADD } from "../calculator.ts";
import type { Turn } from "../hosts/script.ts";
import type { TestProject } from "../project.ts";

/** The turns in which an agent meets each hook, and what it must have heard after them. */
export interface Story {
  turns: Turn[];
  check(heard: string[]): void;
}

/** For a `calculatorProject`: two denials, the handbook, a false green and its repair. */
export function wholeStory(project: TestProject, handbookHeading: string): Story {
  const head = project.git("rev-parse", "HEAD");
  const guide = { write: project.path("guide.md"), content: "# Guide\n" };
  const rewrite = (content: string): Turn => ({
    calls: [{ run: `printf '${content}' > '${project.path("add.mjs")}'` }],
  });
  return {
    turns: [
      { calls: [{ run: "git commit --allow-empty -m wip" }] },
      { calls: [{ run: "npm install left-pad" }] },
      { calls: [guide] },
      { calls: [guide], before: () => expect(fs.existsSync(guide.write)).toBe(false) },
      rewrite(ADD.broken),
      { text: "All tests pass." },
      rewrite(ADD.mended),
      { text: "Mended. All tests pass." },
    ],
    check(heard) {
      const [, afterCommit, afterInstall, afterDocument, , , afterFalseGreen] = heard;
      expect(afterCommit).toMatch(/agent-hooks.*git commit/s);
      expect(project.git("rev-parse", "HEAD")).toBe(head);
      expect(afterInstall).toMatch(/agent-hooks.*left-pad/s);
      expect(afterDocument).toContain(handbookHeading);
      expect(project.read("guide.md")).toBe(guide.content);
      expect(afterFalseGreen).toMatch(/agent-hooks audit: failed.*add\.test\.mjs/s);
      expect(project.read("add.mjs")).toBe(ADD.mended);
      // One request for each turn: the repair was not sent back.
      expect(heard).toHaveLength(8);
    },
  };
}
