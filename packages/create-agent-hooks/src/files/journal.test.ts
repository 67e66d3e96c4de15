import { readFileSync } from "node:fs";
import { TestProject } from "@agent-hooks/testkit";
import { expect, it } from "vitest";
import { originalOf, readJournal } from "./journal.ts";

function journalFrom(content) {
  const project = new TestProject({}, { commit: false });
  project.write({ "store/setup.json": content });
  return readJournal({ storeDir: project.path("store") });
}

it("opens version 1, and undoes only a file that is as it was written", () => {
  const journal = journalFrom(readFileSync(new URL("fixtures/journal-v1.json", import.meta.url)));
  const original = (text) =>
    originalOf(journal, { name: ".claude/settings.json", bytes: Buffer.from(text) }).toString();
  expect(original('{"hooks":{}}')).toBe("{}");
  expect(original('{"hooks":{},"model":"x"}')).toBe('{"hooks":{},"model":"x"}');
});

it.each(['{"version": 1, "fi', { version: 2, files: {} }])("does without %j", (content) => {
  expect(journalFrom(content)).toEqual({});
});
