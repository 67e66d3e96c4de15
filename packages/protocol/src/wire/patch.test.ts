import { expect, test } from "vitest";
import { readPatch } from "./patch.ts";

const PATCH = `*** Begin Patch
*** Add File: docs/a b.md
+*** Delete File: only-text.md
+
*** Update File: /etc/app.json
@@ first
 {
-  "a": 1
+  "a": 2
@@
+more
*** End of File
*** Update File: notes.txt
*** Move to: ../notes.md
  *** Delete File: old.py
*** End Patch`;

test.each(["\n", "\r\n"])("reads every file of a patch whose lines end in %j", (ending) => {
  expect(readPatch(PATCH.replaceAll("\n", ending), "/p/q")).toEqual([
    { path: "/p/q/docs/a b.md", content: "*** Delete File: only-text.md\n\n" },
    {
      path: "/etc/app.json",
      edits: [
        { from: '{\n  "a": 1\n', to: '{\n  "a": 2\n' },
        { from: "", to: "more\n" },
      ],
    },
    { path: "/p/q/notes.txt", removed: true },
    { path: "/p/notes.md" },
    { path: "/p/q/old.py", removed: true },
  ]);
});

test("text that is no patch writes nothing", () => {
  expect(readPatch("hello", "/p")).toEqual([]);
});
