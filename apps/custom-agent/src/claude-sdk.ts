// An agent on the Claude Agent SDK, with the guards, the handbook and the audit in its process.
// It works in the current folder, and needs `claude` on the PATH and a key.
//   node claude-sdk.js "Add a CSV parser"
import { query } from "@anthropic-ai/claude-agent-sdk";
import { type AuditRecord, claudeAgentHooks } from "agent-hooks";

const records: AuditRecord[] = [];
const messages = query({
  prompt: process.argv[2] ?? "Make the tests pass.",
  options: {
    hooks: claudeAgentHooks({ onRecord: (record) => records.push(record) }),
    allowedTools: ["Read", "Write", "Edit", "Bash"],
    // A project's own settings may register the same hooks, which would then run twice.
    settingSources: [],
    pathToClaudeCodeExecutable: "claude",
  },
});
for await (const message of messages) {
  if (message.type === "result" && message.subtype === "success") console.log(message.result);
}

// The SDK reports success even when the agent gave up, so the record decides.
const verdict = records.findLast(({ scope }) => scope === "main")?.verdict;
console.log(`Verdict: ${verdict ?? "no audit ran"}`);
process.exitCode = verdict === "verified" ? 0 : 1;
