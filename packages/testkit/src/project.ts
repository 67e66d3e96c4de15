import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa, execaSync } from "execa";
import { CLI_BIN, PYTHON_ENV, TESTKIT_ROOT } from "./paths.ts";

/** Contents by path. An object is written as JSON, and `null` removes the file. */
export type Files = Record<string, string | Uint8Array | object | null>;

export interface CommandResult {
  exitCode: number | undefined;
  stdout: string;
  stderr: string;
}

interface CommandOptions {
  /** An object is sent as JSON. */
  input?: string | object;
  env?: Record<string, string | undefined>;
  /** Relative to the project. */
  cwd?: string;
}

interface ProjectOptions {
  /** npm packages to link into `node_modules`, out of the testkit's own dependencies. */
  node?: string[];
  /** Links `.venv` to the pinned Python tools, which are shared: never install into it. */
  python?: boolean;
  /** Default: true. */
  commit?: boolean;
}

export function temporaryFolder(): string {
  return fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "project-")));
}

/** A real git repository in a temporary folder. */
export class TestProject {
  readonly root: string = temporaryFolder();

  constructor(files: Files = {}, options: ProjectOptions = {}) {
    this.git("init", "--quiet", "--initial-branch=main");
    fs.appendFileSync(
      this.path(".git/config"),
      "[user]\n\tname = Test\n\temail = test@example.com\n",
    );
    this.write({ ".gitignore": "node_modules\n.venv\n__pycache__\n", ...files });
    for (const name of options.node ?? []) this.linkPackage(name);
    if (options.python) fs.symlinkSync(PYTHON_ENV, this.path(".venv"));
    if (options.commit ?? true) this.commit();
  }

  path(file: string): string {
    return path.join(this.root, file);
  }

  read(file: string): string {
    return fs.readFileSync(this.path(file), "utf8");
  }

  write(files: Files): void {
    for (const [file, content] of Object.entries(files)) {
      const target = this.path(file);
      if (content === null) {
        fs.rmSync(target, { recursive: true });
        continue;
      }
      fs.mkdirSync(path.dirname(target), { recursive: true });
      const isData = typeof content === "string" || content instanceof Uint8Array;
      fs.writeFileSync(target, isData ? content : `${JSON.stringify(content, null, 2)}\n`);
    }
  }

  /** Replaces text that must be there, so that a test cannot pass by editing nothing. */
  replace(file: string, from: string, to: string): void {
    const text = this.read(file);
    if (!text.includes(from)) throw new Error(`${file} does not contain: ${from}`);
    this.write({ [file]: text.replace(from, () => to) });
  }

  git(...args: string[]): string {
    return execaSync("git", args, { cwd: this.root }).stdout;
  }

  commit(message = "Change"): void {
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", message);
  }

  async exec(file: string, args: string[], options: CommandOptions = {}): Promise<CommandResult> {
    const { input = "", env, cwd = "." } = options;
    const { exitCode, stdout, stderr } = await execa(file, args, {
      cwd: this.path(cwd),
      env,
      input: typeof input === "string" ? input : JSON.stringify(input),
      reject: false,
    });
    return { exitCode, stdout, stderr };
  }

  /** Runs the built `agent-hooks` command. */
  cli(args: string[], options?: CommandOptions): Promise<CommandResult> {
    return this.exec(process.execPath, [CLI_BIN, ...args], options);
  }

  private linkPackage(name: string): void {
    const source = fs.realpathSync(path.join(TESTKIT_ROOT, "node_modules", name));
    this.link(source, `node_modules/${name}`);
    const manifest: { bin?: string | Record<string, string> } = JSON.parse(
      fs.readFileSync(path.join(source, "package.json"), "utf8"),
    );
    const bins = typeof manifest.bin === "string" ? { [name]: manifest.bin } : manifest.bin;
    for (const [bin, file] of Object.entries(bins ?? {})) {
      this.link(path.join(source, file), `node_modules/.bin/${bin}`);
    }
  }

  private link(target: string, file: string): void {
    fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
    fs.symlinkSync(target, this.path(file));
  }
}
