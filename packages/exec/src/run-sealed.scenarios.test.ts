import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { isRunning, temporaryFolder } from "@agent-hooks/testkit";
import { expect, onTestFinished, test } from "vitest";
import { runSealed } from "./run-sealed.ts";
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
    console.log(process.getuid());
    process.exitCode = 3;`,
    { cwd, env: { "odd-name": "kept" } },
  );
  expect(await canSeal()).toBe(true);
  expect(result).toMatchObject({ exitCode: 3, stdout: `${process.getuid()}\n` });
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
  expect(result.ending).toBe("timed-out");
});

test("where no seal can be made, nothing runs", async () => {
  const cwd = temporaryFolder();
  const writable = [cwd, path.join(cwd, "missing")];
  expect(await sealed('fs.writeFileSync("made", "")', { cwd, writable })).toBeUndefined();
  expect(fs.readdirSync(cwd)).toEqual([]);
});
