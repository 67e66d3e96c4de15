import { TestProject } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { loadHandbook } from "./handbook.ts";

const TEXT = "# Règles\n\nWrite “plainly”.\n";

test.each([
  ["a byte order mark and CRLF", Buffer.from(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`)],
  ["old Mac line ends", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["UTF-16LE", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("# R\xE8gles\n\nWrite \x93plainly\x94.\n", "latin1")],
])("a handbook saved with %s reads the same", (_, bytes) => {
  const { root } = new TestProject({ "handbook.md": bytes }, { commit: false });
  expect(loadHandbook(root, { file: "handbook.md" })).toEqual({ text: TEXT });
});
