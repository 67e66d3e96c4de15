// Runs inside a new network namespace: node in-namespace.mjs PORT SOCKET COMMAND...
// Forwards a loopback port to the scripted model's socket, and runs the command.
import { execFileSync, spawn } from "node:child_process";
import net from "node:net";
import os from "node:os";

const [port, socket, program, ...args] = process.argv.slice(2);

if (Object.keys(os.networkInterfaces()).some((name) => name !== "lo")) {
  throw new Error("Refusing to run a host: an interface other than loopback is up.");
}
execFileSync("ip", ["link", "set", "lo", "up"]);

const forwarder = net.createServer((client) => {
  const model = net.connect(socket);
  client.on("error", () => model.destroy());
  model.on("error", () => client.destroy());
  client.pipe(model).pipe(client);
});
forwarder.listen(Number(port), "127.0.0.1", () => {
  const host = spawn(program, args, { stdio: "inherit" });
  process.on("SIGTERM", () => host.kill("SIGKILL"));
  host.on("exit", (exitCode) => process.exit(exitCode ?? 1));
});
