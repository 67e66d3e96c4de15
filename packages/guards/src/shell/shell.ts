import type { SyntaxNode } from "unbash";
import type { Scope } from "./scope.ts";
import type { Trace } from "./trace.ts";

/** Where in a command the reader stands. Nothing is ever run: "run" means "follow". */
export interface Shell {
  trace: Trace;
  scope: Scope;
  /** The text that the nodes' positions refer to. */
  script: string;
  /** Inside `eval`, `sh -c` and their like: the agent's own words that led here. */
  origin?: string;
  stdin?: string;
  /** In a pipeline, after its first command. */
  isPiped?: boolean;
  /** Of the simple command being followed. Quoted, even an unknown word is only one word. */
  lastWordIsQuoted?: boolean;
  /** The functions and aliases being followed, so that recursion ends. */
  calling: readonly string[];
  /** Follow a node or a script, and return what it prints. */
  runNode(node: SyntaxNode, shell: Shell): string;
  runScript(script: string, shell: Shell): string;
}

export function subshell(shell: Shell): Shell {
  shell.trace.handle(shell.scope.size);
  return { ...shell, scope: shell.scope.fork() };
}

/** Follows each branch from the same state, and leaves the shell with every outcome. */
export function runBranches(shell: Shell, branches: ((shell: Shell) => string)[]): string {
  const runs = branches.map((run) => {
    const branch = subshell(shell);
    return { output: run(branch), scope: branch.scope };
  });
  for (const { scope } of runs) shell.scope.merge(scope);
  return runs.map(({ output }) => output).join("");
}
