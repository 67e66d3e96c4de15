// Linux namespaces in which a program meets no port, file or process of another, and which show
// whether it tried to. They keep honest programs apart, and are no defence against a hostile one.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { promisify } from "node:util";
import { planSeal } from "./seal-plan.ts";
import { surveyMachine } from "./seal-survey.ts";
import { readTraces } from "./seal-traces.ts";

export interface Seal {
  /** Runs the rest of a command line inside, in `cwd`, at a low priority. */
  entrance(cwd: string): [file: string, ...args: string[]];
  /** Stands in for the system's temporary folder. */
  temporary: string;
  /** Whether anything inside has written outside, or tried to reach a service there. */
  wasFelt(): boolean;
  /** Kills all that runs inside. */
  end(): void;
}

/** Never the caller's, on which a project's own programs come first. */
const PATH = "/usr/sbin:/usr/bin:/sbin:/bin";
const NAMESPACES = ["--mount", "--net", "--ipc"];
const UNSHARED = ["--map-root-user", ...NAMESPACES, "--pid", "--kill-child", "--mount-proc"];
const SET_UP_MS = 5000;
const END_MS = 1000;
export const NICENESS = 10;
const LONGEST_SOCKET_PATH = 107;

/** As process 1, the shell reaps orphans until its input closes, and then takes all others with it. */
const HOLD = `set -e
ip link set lo up
mount -t tmpfs layers layers
cd -P layers
mkdir $0
mount -c -a -T ../first
for point; do [ ! -e "$point" ] || mount -o remount,bind,ro "$point"; done
mount -c -a -T ../last
mount -c -a -T ../sockets || true
echo sealed
cat`;

let probe: Promise<boolean> | undefined;

/** Whether this is Linux, has the tools, and lets the user make namespaces. */
export function canSeal(): Promise<boolean> {
  probe ??= promisify(execFile)("unshare", [...UNSHARED, "ip", "link"], { env: { PATH } }).then(
    () => true,
    () => false,
  );
  return probe;
}

/** Rejects where the system cannot make one. `folder` is empty, and the caller removes it. */
export async function withSeal<T>(
  folder: string,
  writable: string[],
  use: (seal: Seal) => Promise<T>,
): Promise<T> {
  const [socket, temporary] = [path.join(folder, "s"), path.join(folder, "tmp")];
  if (Buffer.byteLength(socket) > LONGEST_SOCKET_PATH) throw new Error("The path is too long.");
  const plan = planSeal(surveyMachine(), [folder, ...writable], socket);
  for (const made of [path.join(folder, "layers"), temporary]) fs.mkdirSync(made);
  for (const name of ["first", "last", "sockets"] as const)
    fs.writeFileSync(path.join(folder, name), plan[name]);

  let wasCalled = false;
  const decoy = net.createServer((connection) => {
    wasCalled = true;
    connection.destroy();
  });
  try {
    await once(decoy.listen(socket), "listening");
    return await withHolder(folder, [plan.folders.join(" "), ...plan.readOnly], (first, end) => {
      const untouched = readTraces(first, plan.layers);
      if (untouched === undefined) throw new Error("The seal cannot be watched.");
      return use({
        temporary,
        end,
        entrance: (cwd) => entranceTo(first, cwd),
        wasFelt: () => wasCalled || readTraces(first, plan.layers) !== untouched,
      });
    });
  } finally {
    decoy.close();
  }
}

/** `use` gets our id of the seal's first process, and the way to end that. */
async function withHolder<T>(
  cwd: string,
  args: string[],
  use: (first: string, end: () => void) => Promise<T>,
): Promise<T> {
  const holder = spawn("unshare", [...UNSHARED, "sh", "-c", HOLD, ...args], {
    cwd,
    env: { PATH },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const end = (): void => void holder.stdin.destroy();
  const ended = once(holder, "exit");
  const orKill = <Value>(work: Promise<Value>, ms: number): Promise<Value> => {
    const patience = setTimeout(() => holder.kill("SIGKILL"), ms);
    return work.finally(() => clearTimeout(patience));
  };
  try {
    const [said] = await orKill(Promise.race([once(holder.stdout, "data"), ended]), SET_UP_MS);
    if (String(said) !== "sealed\n") throw new Error("The seal could not be made.");
    const { pid } = holder;
    return await use(fs.readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim(), end);
  } finally {
    end();
    // It waits for every zombie, and in some containers nothing reaps them.
    await orKill(ended, END_MS);
  }
}

/** A second user namespace gives the user's own id back, and no right to undo a mount. */
function entranceTo(first: string, cwd: string): [string, ...string[]] {
  return [
    tool("nice"),
    `-n${NICENESS}`,
    tool("nsenter"),
    ...[`--target=${first}`, "--user", "--preserve-credentials", ...NAMESPACES, "--pid", "--"],
    tool("unshare"),
    ...[`--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`, `--wd=${cwd}`],
    "--",
  ];
}

function tool(name: string): string {
  const file = PATH.split(":")
    .map((folder) => path.join(folder, name))
    .find((one) => fs.existsSync(one));
  if (!file) throw new Error(`There is no ${name}.`);
  return file;
}
