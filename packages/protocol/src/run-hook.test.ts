import path from "node:path";
import { REPOSITORY_ROOT, TestProject } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { HOSTS } from "./hosts/index.ts";

const project = new TestProject({
  "hook.mjs": `
    import { runHook } from ${JSON.stringify(path.join(REPOSITORY_ROOT, "packages/protocol/dist/index.js"))};
    await runHook(process.argv[2], (event) => {
      console.log("Thinking");
      if (event.kind === "stop" || event.action.command === "crash") throw new Error("Oops");
      if (event.action.command === "deploy") return { kind: "deny", reason: "Not today" };
    });`,
});

async function decisionOf(host, sample) {
  const input = host.samplePayload({ cwd: project.root, sessionId: "s", ...sample });
  const { stdout, stderr, exitCode } = await project.exec(
    process.execPath,
    ["hook.mjs", host.name],
    { input },
  );
  expect({ stderr, exitCode }).toEqual({ stderr: "Thinking", exitCode: 0 });
  return host.readReply(stdout, sample.kind);
}

test.each(Object.values(HOSTS))(
  "one handler denies for $name, whatever it prints",
  async (host) => {
    expect(await decisionOf(host, { kind: "before-tool", command: "deploy" })).toEqual({
      kind: "deny",
      reason: "Not today",
    });
  },
);

test("a handler that returns nothing passes", async () => {
  expect(await decisionOf(HOSTS.claude, { kind: "before-tool", command: "ls" })).toEqual({
    kind: "pass",
  });
});

test("a handler that throws denies a tool call, and lets a stop go", async () => {
  const message = "A hook failed: Oops";
  expect(await decisionOf(HOSTS.claude, { kind: "before-tool", command: "crash" })).toEqual({
    kind: "deny",
    reason: message,
  });
  expect(await decisionOf(HOSTS.claude, { kind: "stop", summary: "" })).toEqual({
    kind: "pass",
    notice: message,
  });
});
