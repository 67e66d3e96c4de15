import { expect, test } from "vitest";
import { earlyExits } from "./early-exits.ts";

test.each([
  ["process::exit(code.into());", "", true],
  ["unsafe { libc::_exit(0) }", "", true],
  ["exit(0);", "use std::process::{exit, Command};", true],
  ["exit(state);", "use std::process::Command;", false],
  ["span.exit();", "use std::process::exit;", false],
  ["std::process::exit(2);", "", false],
  ["/// std::process::exit(0);", "", false],
])("%s after %j may end a doctest as passed: %s", (line, text, expected) => {
  expect(earlyExits.madeToFail(line, { path: "src/lib.rs", text }) !== line).toBe(expected);
});
