// Decides on each command that an agent wants to run. Runs none of them.
//   node guards-only.js "git status" "git push --force" "npm install left-pad"
import { checkCommand } from "@agent-hooks/guards";

for (const command of process.argv.slice(2)) {
  const { decision, reason } = checkCommand(command, {
    cwd: process.cwd(),
    git: "read-only",
    install: "ask",
  });
  console.log(`${decision}: ${command}`);
  if (reason) console.log(reason.replace(/^/gm, "  "));
}
