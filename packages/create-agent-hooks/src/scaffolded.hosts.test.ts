// A freshly scaffolded project under the real Claude Code, with a scripted model.
import { ADD, calculatorProject, driveClaude } from "@agent-hooks/testkit";
import { wholeStory } from "@agent-hooks/testkit/story";
import { beforeEach, describe, expect, it } from "vitest";
import { create } from "./testing/scaffold.ts";

const LAUNCHER = ".agent-hooks/hook.cjs";
let project = calculatorProject();

beforeEach(async () => {
  project = calculatorProject();
  expect(await create(project, "--yes", "--no-check")).toMatchObject({ exitCode: 0 });
  project.commit();
});

const verify = async () => (await project.exec(process.execPath, [LAUNCHER, "verify"])).exitCode;
const writeCode = (source) => ({ calls: [{ run: `printf '%s' '${source}' > add.mjs` }] });
const delegate = (type) => ({
  calls: [
    {
      tool: "Agent",
      input: {
        description: "Delegate",
        prompt: "DELEGATED",
        subagent_type: type,
        run_in_background: false,
      },
    },
  ],
});

const story = () => wholeStory(project, project.read(".agent-hooks/handbook.md").split("\n")[0]);

describe.each(["implementer", "debugger"])("the %s", (agent) => {
  it("meets all four hooks as the main agent", async () => {
    const { turns, check } = story();
    check((await driveClaude(project, { turns, args: ["--agent", agent] })).heard);
    expect(await verify()).toBe(0);
  });

  it("meets all four hooks as a subagent", async () => {
    const { turns, check } = story();
    const script = { turns: [delegate(agent), { text: "Done." }], threads: { DELEGATED: turns } };
    check((await driveClaude(project, script)).heardBy.DELEGATED);
    expect(await verify()).toBe(0);
  });
});

it("lets an agent run the commands of its prompt", async () => {
  const prompt = project.read(".claude/agents/implementer.md");
  const calls = prompt.match(/(?<=`)node \.agent-hooks[^`]+/g).map((run) => ({ calls: [{ run }] }));
  const turns = [writeCode(ADD.mended), ...calls];
  const { heard } = await driveClaude(project, { turns, args: ["--agent", "implementer"] });
  expect(heard.slice(2)).toEqual(
    [/1 passed/, /1 passed/, /killed/].map((text) => expect.stringMatching(text)),
  );
});

describe("the researcher", () => {
  // The user breaks the code meanwhile, so any audit would block.
  const turns = [
    { calls: [{ write: "add.mjs", content: "" }] },
    { text: "All tests pass.", before: () => project.write({ "add.mjs": ADD.broken }) },
  ];

  it("cannot write, and is not audited as the main agent", async () => {
    const { heard } = await driveClaude(project, { turns, args: ["--agent", "researcher"] });
    expect(heard[1]).toMatch(/No such tool|not (available|enabled)/i);
    expect(heard).toHaveLength(2);
    expect(await verify()).toBe(4);
  });

  it("is not audited as a subagent", async () => {
    const restore = { text: "Done.", before: () => project.write({ "add.mjs": ADD.original }) };
    const script = { turns: [delegate("researcher"), restore], threads: { DELEGATED: turns } };
    expect((await driveClaude(project, script)).heardBy.DELEGATED).toHaveLength(2);
  });
});

it("refuses tools and blocks one stop once the runtime is lost", async () => {
  project.write({ ".git/agent-hooks": null });
  const { heard } = await driveClaude(project, {
    turns: [writeCode(ADD.broken), { text: "Done." }],
  });
  expect(heard.slice(1)).toEqual([
    expect.stringContaining("lost its runtime"),
    expect.stringContaining("lost its runtime"),
  ]);
  expect(project.read("add.mjs")).toBe(ADD.original);
});
