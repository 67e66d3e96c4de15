import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { append, remove } from "./json-edit.ts";

function read(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  expect(errors, text).toEqual([]);
  return value;
}

describe("append", () => {
  it.each([
    ['{\n\t"a": 1\n}\n', '{\n\t"a": 1,\n\t"k": {\n\t\t"x": 1\n\t}\n}\n'],
    [
      '{\r\n    "a": [1,2]\r\n}',
      '{\r\n    "a": [1,2],\r\n    "k": {\r\n        "x": 1\r\n    }\r\n}',
    ],
    ['{\n "a": 1 // why\n}', '{\n "a": 1, // why\n "k": {\n  "x": 1\n }\n}'],
    ['{\n "a": 1,\n}', '{\n "a": 1,\n "k": {\n  "x": 1\n },\n}'],
    ['{"a":1}', '{"a":1,"k":{"x":1}}'],
    ["{}", '{\n  "k": {\n    "x": 1\n  }\n}'],
  ])("follows the layout of %j", (before, after) => {
    expect(append(before, [], { x: 1 }, "k")).toBe(after);
  });
});

describe("remove", () => {
  it.each([
    ["[1, 2, 3]", 1, "[1, 3]"],
    ["[\n 1,\n 2 // two\n]", 0, "[\n 2 // two\n]"],
    ["[1, // one\n 2]", 1, "[1 // one\n ]"],
    ["[1 /* , */, 2]", 1, "[1 /* , */]"],
  ])("takes from %j item %i", (before, index, after) => {
    expect(remove(before, [index])).toBe(after);
  });
});

it("adds the value and loses no byte, and remove undoes it, in any layout", () => {
  const gap = fc.constantFrom("", " ", "\n", "\r\n\t", "\n  // a, ] }\n  ", " /* , */ ", " // b\n");
  const item = fc.tuple(gap, fc.constantFrom("1", '"http://x,]"', "{}", "[[ ]]"), gap);
  const list = fc
    .tuple(fc.array(item, { minLength: 1, maxLength: 3 }), fc.boolean(), gap)
    .map(([items, trailing, end]) => {
      const body = items.map((parts) => parts.join("")).join(",");
      return `{"list": [${body}${trailing ? `,${end}` : ""}]}`;
    });

  const property = fc.property(list, (before) => {
    const items = read(before).list;
    const after = append(before, ["list"], { ours: ["a"] });
    expect(read(after).list).toEqual([...items, { ours: ["a"] }]);
    expect(remove(after, ["list", items.length])).toBe(before);
    for (const index of items.keys()) {
      expect(read(remove(before, ["list", index])).list).toEqual(items.toSpliced(index, 1));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
