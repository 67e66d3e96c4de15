/** What may stand before a test tool's name: variables, and programs that start others. */
const LAUNCHER =
  /^(?:\w+=\S*|env|time|timeout|\d+[sm]?|npx|bunx|pnpm|yarn|npm|exec|uv|poetry|pdm|hatch|pipenv|run|coverage|c8|nyc|python[\d.]*|-[\w-]+(?:=\S*)?)$/;
const TEST_TOOL = /^(?:vitest|jest|pytest|py\.test|unittest|mocha|ava|tox|nox)$/;
const TEST_TASK = [
  /^(?:npm|pnpm|yarn|bun|turbo|nx|make|just)\s(?:.*\s)?(?:test(?::\S+)?|t)(?:\s|$)/,
  /^(?:npx\s+)?(?:node|tsx)\s(?:.*\s)?--test(?:\s|$)/,
  /^(?:\S+\s+){0,3}\S*manage\.py\s+test\b/,
  /^(?:(?:npx|pnpm|yarn|exec)\s+)*agent-hooks\s+gates\b/,
];

/**
 * Whether a command line looks as if it ran tests. A wrong guess costs at most one run of mutation
 * testing, which runs the tests itself, so no shell is parsed here.
 */
export function runsTests(commandLine: string, ownCommand?: string): boolean {
  if (ownCommand !== undefined && commandLine.includes(ownCommand)) return true;
  const withoutQuotes = commandLine.replace(/"[^"]*"|'[^']*'/g, "");
  return withoutQuotes.split(/[;&|\n()]+/).some((command) => {
    const words = command.trim().split(/\s+/);
    const program = words
      .map((word) => word.replace(/^[^=]*\//, ""))
      .find((word) => !LAUNCHER.test(word));
    const task = command.trim().replace(/^(?:\w+=\S*\s+)*/, "");
    return TEST_TOOL.test(program ?? "") || TEST_TASK.some((pattern) => pattern.test(task));
  });
}
