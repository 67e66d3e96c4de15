import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { isRunning, temporaryFolder } from "@agent-hooks/testkit";
import { expect, onTestFinished, test } from "vitest";
import { run } from "./run.ts";
import { runSealed } from "./run-sealed.ts";
import bundle from "./run-sealed.ts?cjs";
import { canSeal } from "./seal.ts";

function sealed(script, { cwd = temporaryFolder(), ...options } = {}) {
  const settings = { cwd, folder: temporaryFolder(), writable: [cwd], ...options };
  return runSealed(process.execPath, ["-e", script], settings);
}

async function serve(...address) {
  const calls = [];
  const server = net.createServer((socket) => calls.push(socket.destroy()));
  await once(server.listen(...address), "listening");
  onTestFinished(() => server.close());
  return { calls, address: server.address() };
}

test("runs as the user, in its folder and with its environment, and keeps what it writes there", async () => {
  const cwd = path.join(temporaryFolder(), "a folder, #1");
  fs.mkdirSync(cwd);
  const result = await sealed(
    `fs.writeFileSync("made", process.env["odd-name"]);
    fs.mkdtempSync(path.join(os.tmpdir(), "own"));
    console.log(process.getuid(), os.getPriority() > 0);
    process.exitCode = 3;`,
    { cwd, env: { "odd-name": "kept" } },
  );
  expect(await canSeal()).toBe(true);
  expect(result).toMatchObject({ exitCode: 3, stdout: `${process.getuid()} true\n` });
  expect(fs.readFileSync(path.join(cwd, "made"), "utf8")).toBe("kept");
});

test("has ports of its own", async () => {
  const { calls, address } = await serve(0, "127.0.0.1");
  const result = await sealed(`net.createServer(() => process.exit(7))
    .listen(${address.port}, "127.0.0.1", () => net.connect(${address.port}, "127.0.0.1"));`);
  expect([result.exitCode, calls]).toEqual([7, []]);
});

test.for([
  ["port", () => [0, "127.0.0.1"]],
  ["socket", () => [path.join(temporaryFolder(), "socket")]],
])("a call to a %s outside reaches nobody, and ends the run", async ([, place]) => {
  const { calls, address } = await serve(...place());
  const peer = address.port ? { port: address.port, host: address.address } : { path: address };
  const script = `net.connect(${JSON.stringify(peer)}).on("error", () => {}); setInterval(() => {}, 1000);`;
  expect([await sealed(script), calls]).toEqual([undefined, []]);
});

test.for([
  'fs.appendFileSync("old", "more")',
  'fs.rmSync("old")',
  'fs.writeFileSync("lock", ""); fs.rmSync("lock")',
])("%s outside changes nothing, and voids the run", async (script) => {
  const outside = temporaryFolder();
  fs.writeFileSync(path.join(outside, "old"), "text");
  expect(await sealed(script, { cwd: outside, writable: [] })).toBeUndefined();
  expect(fs.readdirSync(outside)).toEqual(["old"]);
  expect(fs.readFileSync(path.join(outside, "old"), "utf8")).toBe("text");
});

test("sockets that come and go do not keep a seal from being made", async () => {
  const folder = temporaryFolder();
  let server = net.createServer().listen(path.join(folder, "0"));
  const churn = setInterval(() => {
    server.close();
    server = net.createServer().listen(path.join(folder, String(Date.now())));
  }, 2);
  const result = await sealed("0");
  clearInterval(churn);
  server.close();
  expect(result.exitCode).toBe(0);
});

test("reads what is outside", async () => {
  const file = path.join(temporaryFolder(), "data");
  fs.writeFileSync(file, "text");
  const result = await sealed(`process.stdout.write(fs.readFileSync(${JSON.stringify(file)}))`);
  expect(result.stdout).toBe("text");
});

test("cannot end a process outside", async () => {
  const other = spawn("sleep", ["60"]);
  onTestFinished(() => other.kill());
  const result = await sealed(`process.kill(${other.pid})`);
  expect([result.stderr, isRunning(other.pid)]).toEqual([expect.stringContaining("ESRCH"), true]);
});

test("a deadline ends it", async () => {
  const result = await sealed("setInterval(() => {}, 1000)", { timeoutMs: 300 });
  expect(result).toBeUndefined();
});

test("ends in a container whose first process reaps nothing", async () => {
  const cwd = temporaryFolder();
  fs.writeFileSync(path.join(cwd, "sealed.cjs"), bundle);
  const script = `require("./sealed.cjs").runSealed("sh", ["-c", "echo > outside; sleep 600"], {
    cwd: process.cwd(), folder: "${temporaryFolder()}", writable: [],
  }).then((result) => console.log(result))`;
  const container = ["--map-root-user", "--pid", "--kill-child", "--mount-proc"];
  const first = `child_process.spawnSync("node", ["-e", ${JSON.stringify(script)}], { stdio: "inherit" })`;
  const result = await run("unshare", [...container, "node", "-e", first], {
    cwd,
    timeoutMs: 60_000,
  });
  expect([result.ending, result.stdout]).toEqual(["exited", "undefined\n"]);
});

test("where no seal can be made, nothing runs", async () => {
  const cwd = temporaryFolder();
  const writable = [cwd, path.join(cwd, "missing")];
  expect(await sealed('fs.writeFileSync("made", "")', { cwd, writable })).toBeUndefined();
  expect(fs.readdirSync(cwd)).toEqual([]);
});
