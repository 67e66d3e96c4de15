// Sets an agent's summary against the checks, for the uncommitted work in the current folder.
//   node auditor-only.js "All tests pass."
import { audit, feedbackFor } from "@agent-hooks/auditor";

const record = await audit({ cwd: process.cwd(), base: "HEAD", summary: process.argv[2] });

for (const gate of record.gates) console.log(`${gate.name}: ${gate.status}`);
console.log(feedbackFor(record));
process.exitCode = record.verdict === "verified" ? 0 : 1;
