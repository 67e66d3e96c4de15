import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { type Decision, HOSTS, type Sample } from "@agent-hooks/protocol";
import { TestProject } from "@agent-hooks/testkit";
import colors from "picocolors";

const SAMPLE = fileURLToPath(new URL("../fixtures/cart", import.meta.url));
const TOOLS = ["@biomejs/biome", "@vitest/coverage-v8", "typescript", "vitest"];

/** The sample project in a temporary repository, with the built hook and an audience. */
export class Stage {
  readonly project = new TestProject({}, { node: TOOLS, commit: false });

  async open(): Promise<void> {
    fs.cpSync(SAMPLE, this.project.root, { recursive: true });
    this.project.commit("Add the cart");
    await this.hook({ kind: "session-start", ...this.session() });
  }

  close(): void {
    fs.rmSync(this.project.root, { recursive: true, force: true });
  }

  scene(title: string): void {
    console.log(`\n${colors.bold(title)}\n`);
  }

  edit(file: string, from: string, to: string): void {
    this.project.replace(file, from, to);
    console.log(`${colors.cyan("agent")} edits ${file}`);
    console.log(colors.red(indented(from, "  - ")));
    console.log(colors.green(indented(to, "  + ")));
  }

  /** The agent ends its turn, and the hook answers as it would answer Claude Code. */
  async stop(summary: string): Promise<void> {
    console.log(`${colors.cyan("agent")} says "${summary}" and stops\n`);
    const decision = await this.hook({ kind: "stop", summary, ...this.session() });
    const isBlocked = decision.kind === "block";
    const paint = isBlocked ? colors.red : colors.green;
    console.log(paint(isBlocked ? "hook sends the agent back:" : "hook lets the agent stop:"));
    console.log(indented(isBlocked ? decision.reason : (decision.notice ?? ""), paint("  │ ")));
  }

  /** Runs a command as the user. The demo fails if the product does not do what it tells. */
  async type(command: string, expectedExit: number): Promise<void> {
    const { stdout, exitCode } = await this.project.cli([command], { env: this.environment() });
    console.log(
      `\n${colors.dim("$")} agent-hooks ${command}\n${stdout}\n${colors.dim(`exit ${exitCode}`)}`,
    );
    if (exitCode !== expectedExit) {
      throw new Error(`\`agent-hooks ${command}\` exited with ${exitCode}, not ${expectedExit}.`);
    }
  }

  private async hook(sample: Sample): Promise<Decision> {
    const input = HOSTS.claude.samplePayload(sample);
    const { stdout } = await this.project.cli(["hook", "claude"], {
      input,
      env: this.environment(),
    });
    return HOSTS.claude.readReply(stdout, sample.kind);
  }

  private session(): { cwd: string; sessionId: string } {
    return { cwd: this.project.root, sessionId: "demo" };
  }

  /** The demo may itself be run from inside an agent's session. */
  private environment(): Record<string, string | undefined> {
    return { AGENT_HOOKS_DISABLE: undefined, CLAUDE_PROJECT_DIR: this.project.root };
  }
}

function indented(text: string, margin: string): string {
  return text
    .split("\n")
    .map((line) => margin + line)
    .join("\n");
}
