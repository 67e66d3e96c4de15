import { execaSync } from "execa";

/** A zombie counts as ended: in a container, nothing may ever collect it. */
export function isRunning(pid: number): boolean {
  if (!Number.isInteger(pid) || pid <= 0) throw new Error(`Not a process id: ${pid}`);
  const { stdout, code } = execaSync("ps", ["-o", "stat=", "-p", String(pid)], { reject: false });
  if (code === "ENOENT") throw new Error("The tests need `ps` (the procps package).");
  return stdout.trim() !== "" && !stdout.trim().startsWith("Z");
}
