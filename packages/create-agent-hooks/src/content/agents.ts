import debuggerPrompt from "./agents/debugger.md?raw";
import finishing from "./agents/finishing.md?raw";
import implementerPrompt from "./agents/implementer.md?raw";
import researcherPrompt from "./agents/researcher.md?raw";

/** Claude Code's agents, by file. Their hooks are in the settings: headless runs skip an agent's own. */
export const AGENTS: Record<string, string> = {
  ".claude/agents/implementer.md": `${implementerPrompt}\n${finishing}`,
  ".claude/agents/debugger.md": `${debuggerPrompt}\n${finishing}`,
  ".claude/agents/researcher.md": researcherPrompt,
};
