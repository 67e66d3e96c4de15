import path from "node:path";
import type { JestRequest } from "../../embedded/jest-runner.ts";
import runnerScript from "../../embedded/jest-runner.ts?cjs";
import type { Unit, UnitRequest, UnitResult } from "../../embedded/messages.ts";
import type { Channel } from "../../sandbox/channel.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Command } from "../../sandbox/tethered.ts";
import { unitResultSchema, unitsSchema } from "../answers.ts";
import type { Driver } from "./driver.ts";
import { linkTool, SCRIPTS } from "./link-tool.ts";

export function jestCommand({ tools, check, control }: Sandbox): Command {
  const jest = tools.node("jest");
  const args = [
    ...jest.args,
    ...check.args,
    `--cacheDirectory=${path.join(control, "cache")}`,
    "--coverage=false",
    "--watchman=false",
    "--silent",
  ];
  return { file: jest.file, args };
}

export class JestDriver implements Driver {
  readonly #sandbox: Sandbox;
  readonly #command: Command;
  #channel: Channel | undefined;
  #isPrepared = false;

  constructor(sandbox: Sandbox) {
    linkTool(sandbox, "jest");
    const runner = sandbox.provide(`${SCRIPTS}/runner.cjs`, runnerScript);
    sandbox.provide(
      `${SCRIPTS}/framework.cjs`,
      'module.exports = require("./runner.cjs").framework;',
    );
    const { file, args } = jestCommand(sandbox);
    this.#sandbox = sandbox;
    this.#command = { file, args: [...args, `--runner=${runner}`] };
  }

  async list(): Promise<Unit[]> {
    return (await this.#connect()).ask({ list: true } satisfies JestRequest, unitsSchema);
  }

  async prepare(): Promise<boolean> {
    const isNew = !this.#isPrepared;
    this.#isPrepared = true;
    await this.#connect();
    return isNew;
  }

  async run(request: UnitRequest, limitMs: number): Promise<UnitResult> {
    return (await this.#connect()).ask(request, unitResultSchema, limitMs);
  }

  forget(): void {
    this.#channel = undefined;
    this.#isPrepared = false;
  }

  async #connect(): Promise<Channel> {
    this.#channel ??= await this.#sandbox.startWorker(this.#command).accept();
    return this.#channel;
  }
}
