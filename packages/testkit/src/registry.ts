import { once } from "node:events";
import fs from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { installHost } from "./hosts/install.ts";
import { temporaryFolder } from "./project.ts";

/** The last release that runs on Node 20. */
const VERDACCIO = { name: "verdaccio", version: "6.8.0" };
const START_TIMEOUT_MS = 120_000;

export interface Registry {
  url: string;
  publish(tarball: string): Promise<void>;
  stop(): Promise<void>;
}

/** An empty npm registry on loopback. It has no uplink, so it serves only what is published to it. */
export async function startRegistry(): Promise<Registry> {
  const bin = path.join(await installHost(VERDACCIO), "verdaccio/bin/verdaccio");
  const folder = temporaryFolder();
  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    storage: path.join(folder, "storage"),
    packages: { "**": { access: "$all", publish: "$all" } },
    max_body_size: "100mb",
    web: { enable: false },
    log: { type: "stdout", level: "error" },
  };
  fs.writeFileSync(path.join(folder, "config.json"), JSON.stringify(config));
  const args = [bin, "--config", "config.json", "--listen", address];
  const server = execa(process.execPath, args, { cwd: folder, all: true, reject: false });

  const url = `http://${address}/`;
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await fetch(`${url}-/ping`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || Date.now() > deadline) {
      server.kill();
      throw new Error(`Verdaccio did not start.\n${(await server).all}`);
    }
    await sleep(200);
  }
  return {
    url,
    async publish(tarball) {
      // npm insists on a token, which this registry does not look at.
      const flags = [`--registry=${url}`, `--//${address}/:_authToken=made-up`];
      await execa("npm", ["publish", tarball, ...flags], { cwd: folder });
    },
    async stop() {
      server.kill();
      await server;
    },
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
