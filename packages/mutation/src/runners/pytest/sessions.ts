import { type Switch, UNMUTATED } from "../../embedded/messages.ts";
import { MOST_LONE_FILES } from "./attempts.ts";
import type { PictureOrder } from "./bystanders.ts";
import type { Fork, PytestProcesses, Session } from "./processes.ts";

/** The processes for one test file that runs without the others. */
interface LoneFile {
  /** Has imported the file. */
  imported: Session;
  /** Has gone as far as its import, past folders and their conftest.py files. */
  approached?: Session;
}

/** The processes without a mutant that runs are forked from. Each is made when it is first needed. */
export class Sessions {
  readonly #processes: PytestProcesses;
  #prepared: Session | undefined;
  #configured: Session | undefined;
  #preloaded: Session | undefined;
  #collected: Session | undefined;
  #pictured: Session | undefined;
  readonly #lone = new Map<string, LoneFile>();

  constructor(processes: PytestProcesses) {
    this.#processes = processes;
  }

  /** The sites that run before any test does. */
  async earlySites(): Promise<Set<number>> {
    const stages = [await this.#withPlugins(), await this.#withConftests(), await this.collected()];
    return new Set(stages.flatMap(({ collected }) => collected.hits));
  }

  /** Has imported every test file. */
  async collected(): Promise<Session> {
    this.#collected ??= await this.#processes.collect(await this.#withConftests(), UNMUTATED);
    return this.#collected;
  }

  /** The same, for runs that may leave out bystanders. It keeps alive what it has noted. */
  async pictured(order: PictureOrder): Promise<Session> {
    const collected = await this.collected();
    this.#pictured ??= (await this.#processes.picture(collected, order)) ?? collected;
    return this.#pictured;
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
    const reaches = (session?: Session): boolean =>
      session?.collected.hits.includes(position.site) ?? false;
    activate(UNMUTATED);
    const ready = await this.#withPlugins();
    if (reaches(ready) || reaches(await this.#withConftests())) {
      activate(position);
      const own = reaches(ready) ? await this.#processes.prepare(position, limitMs) : undefined;
      const configured = await this.#processes.configure(own ?? ready, position, limitMs);
      const session = await this.#processes.collect(configured, position, file, limitMs);
      return { ...session, end: () => endAll([session, configured, own]) };
    }
    if (file === undefined) {
      activate(position);
      return this.#processes.collect(await this.#withConftests(), position, undefined, limitMs);
    }

    // Mostly it is another test file's import that runs the mutant's code.
    const { imported, approached } = await this.#loneFile(file);
    if (!imported.collected.failure && !reaches(imported) && !reaches(approached)) {
      return { ...(await this.#processes.fork(imported.channel)), collected: imported.collected };
    }
    const start = approached && !reaches(approached) ? approached : await this.#withPackages();
    activate(position);
    return this.#processes.collect(start, position, file, limitMs);
  }

  drop(): void {
    for (const file of this.#lone.keys()) this.#dropLoneFile(file);
    endAll([this.#pictured, this.#collected, this.#preloaded, this.#configured, this.#prepared]);
    this.#pictured = undefined;
    this.#collected = undefined;
    this.#preloaded = undefined;
    this.#configured = undefined;
    this.#prepared = undefined;
  }

  /** Has read its settings and imported its plugins. */
  async #withPlugins(): Promise<Session> {
    this.#prepared ??= await this.#processes.prepare(UNMUTATED);
    return this.#prepared;
  }

  /** Has imported the first conftest.py files. */
  async #withConftests(): Promise<Session> {
    this.#configured ??= await this.#processes.configure(await this.#withPlugins(), UNMUTATED);
    return this.#configured;
  }

  async #loneFile(file: string): Promise<LoneFile> {
    const known = this.#lone.get(file);
    if (known) return known;
    const [oldest] = this.#lone.keys();
    if (oldest && this.#lone.size >= MOST_LONE_FILES) this.#dropLoneFile(oldest);

    const approached = await this.#processes.approach(await this.#withPackages(), UNMUTATED, file);
    // Where a plugin collects the file in a way of its own, there was no place to stop.
    const lone = approached.collected.isWaiting
      ? { approached, imported: await this.#processes.collect(approached, UNMUTATED, file) }
      : { imported: approached };
    this.#lone.set(file, lone);
    return lone;
  }

  #dropLoneFile(file: string): void {
    const { imported, approached } = this.#lone.get(file) ?? {};
    endAll([imported, approached]);
    this.#lone.delete(file);
  }

  /** A package that is imported early misses what a mutant does before, so this only finds kills. */
  async #withPackages(): Promise<Session> {
    const configured = await this.#withConftests();
    this.#preloaded ??=
      (await this.#processes.preload(configured, await this.collected())) ?? configured;
    return this.#preloaded;
  }
}

function endAll(forks: (Fork | undefined)[]): void {
  for (const fork of forks) fork?.end();
}
