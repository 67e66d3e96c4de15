import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { TESTKIT_ROOT } from "../paths.ts";
import { type TestProject, temporaryFolder } from "../project.ts";
import { installHost, type PinnedPackage } from "./install.ts";
import type { HostRun, Script } from "./script.ts";
import { type ModelApi, ScriptedModel } from "./scripted-model.ts";

/** Every run has a network of its own, so one port serves all. */
const PORT = "8787";
export const MODEL_URL: string = `http://127.0.0.1:${PORT}`;
export const MADE_UP_KEY = "made-up-key";

const IN_NAMESPACE = path.join(TESTKIT_ROOT, "src/hosts/in-namespace.mjs");
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin"];
const TIMEOUT_MS = 300_000;

/** How to run one host headless against a scripted model. */
export interface HostRecipe {
  package: PinnedPackage;
  /** The folder of its command, within `node_modules`. */
  bin: string;
  command: string[];
  env: Record<string, string>;
  /** Contents by path within the home folder. */
  homeFiles?: Record<string, string>;
  api: ModelApi;
}

/**
 * Runs a real host with an empty environment, a temporary home and a made-up key, in a network
 * namespace that has only loopback. The file system is shared: scripted commands really run.
 * Needs Linux, `unshare` and `ip`.
 */
export async function drive(
  project: TestProject,
  script: Script,
  host: HostRecipe,
): Promise<HostRun> {
  const bin = path.join(await installHost(host.package), host.bin);
  const scratch = temporaryFolder();
  const home = script.home ?? temporaryFolder();
  for (const [file, content] of Object.entries(host.homeFiles ?? {})) {
    fs.mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
    fs.writeFileSync(path.join(home, file), content);
  }
  const env = {
    PATH: [bin, path.dirname(process.execPath), ...SYSTEM_PATH].join(path.delimiter),
    HOME: home,
    TMPDIR: scratch,
    ...host.env,
    ...script.env,
  };

  const socket = path.join(scratch, "model.sock");
  const model = new ScriptedModel(script, host.api);
  await model.listen(socket);
  const command = script.launch?.(host.command) ?? host.command;
  const namespaces = process.getuid?.() === 0 ? ["--net"] : ["--net", "--map-root-user"];
  const result = await execa(
    "unshare",
    [...namespaces, process.execPath, IN_NAMESPACE, PORT, socket, ...command],
    {
      cwd: project.path(script.cwd ?? "."),
      env,
      extendEnv: false,
      stdin: "ignore",
      timeout: TIMEOUT_MS,
      reject: false,
    },
  );
  model.close();

  const { exitCode, stdout, stderr } = result;
  const neverStarted = result.failed && Object.values(model.heardBy).flat().length === 0;
  if (result.timedOut || neverStarted) throw result;
  return { exitCode, stdout, stderr, heard: model.heard, heardBy: model.heardBy };
}
