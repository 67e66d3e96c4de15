import { type Switch, UNMUTATED } from "../../embedded/messages.ts";
import type { Fork, PytestProcesses, Session } from "./processes.ts";

const MOST_LONE_FILES = 4;

/** The processes without a mutant that runs are forked from. Each is made when it is first needed. */
export class Sessions {
  readonly #processes: PytestProcesses;
  #configured: Session | undefined;
  #preloaded: Session | undefined;
  #collected: Session | undefined;
  readonly #lone = new Map<string, Session>();

  constructor(processes: PytestProcesses) {
    this.#processes = processes;
  }

  /** Has read its settings and the first conftest.py files. */
  async configured(): Promise<Session> {
    this.#configured ??= await this.#processes.configure(UNMUTATED);
    return this.#configured;
  }

  /** Has imported every test file. */
  async collected(): Promise<Session> {
    this.#collected ??= await this.#processes.collect(await this.configured(), UNMUTATED);
    return this.#collected;
  }

  /**
   * A process that has imported the test file, or by default all, as with the mutant active from
   * the start. `activate` sets the switch for the subprocesses of an import.
   */
  async importedUnder(
    position: Switch,
    file: string | undefined,
    limitMs: number,
    activate: (position: Switch) => void,
  ): Promise<Session> {
    const reaches = ({ collected }: Session): boolean => collected.hits.includes(position.site);
    activate(UNMUTATED);
    if (reaches(await this.configured())) {
      activate(position);
      const configured = await this.#processes.configure(position, limitMs);
      const session = await this.#processes.collect(configured, position, file, limitMs);
      return { ...session, end: () => endAll([session, configured]) };
    }
    if (file === undefined) {
      activate(position);
      return this.#processes.collect(await this.configured(), position, undefined, limitMs);
    }

    // Mostly it is another test file's import that runs the mutant's code.
    const lone = await this.#loneFile(file);
    if (!lone.collected.failure && !reaches(lone)) {
      return { ...(await this.#processes.fork(lone.channel)), collected: lone.collected };
    }
    activate(position);
    return this.#processes.collect(await this.#withPackages(), position, file, limitMs);
  }

  drop(): void {
    endAll([...this.#lone.values(), this.#collected, this.#preloaded, this.#configured]);
    this.#lone.clear();
    this.#collected = undefined;
    this.#preloaded = undefined;
    this.#configured = undefined;
  }

  /** Has imported this test file and no other. */
  async #loneFile(file: string): Promise<Session> {
    const known = this.#lone.get(file);
    if (known) return known;
    const [oldest] = this.#lone;
    if (oldest && this.#lone.size >= MOST_LONE_FILES) {
      oldest[1].end();
      this.#lone.delete(oldest[0]);
    }
    const session = await this.#processes.collect(await this.#withPackages(), UNMUTATED, file);
    this.#lone.set(file, session);
    return session;
  }

  /** A package that is imported early misses what a mutant does before, so this only finds kills. */
  async #withPackages(): Promise<Session> {
    const configured = await this.configured();
    this.#preloaded ??=
      (await this.#processes.preload(configured, await this.collected())) ?? configured;
    return this.#preloaded;
  }
}

function endAll(forks: (Fork | undefined)[]): void {
  for (const fork of forks) fork?.end();
}
