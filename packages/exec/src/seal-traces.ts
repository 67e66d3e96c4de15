import fs from "node:fs";

/** The kernel's counts of connections and packets that found nobody. */
const MISSES = /^(Ip6?OutNoRoutes|TcpAttemptFails|Udp6?NoPorts)$/;

/**
 * A text that changes when anything is written into a layer, or sent to a peer that is not there.
 * `pid` is a process inside the seal, in whose folder the layers lie.
 */
export function readTraces(pid: string, layers: string[]): string | undefined {
  try {
    const times = layers.map((layer) => fs.statSync(`/proc/${pid}/cwd/${layer}`).ctimeMs);
    const misses = readCounts(`/proc/${pid}/net`).filter(([name = ""]) => MISSES.test(name));
    return JSON.stringify([times, misses]);
  } catch {
    return undefined;
  }
}

/** IPv4 has a line of names above a line of values. IPv6, if it is on, has a line for each name. */
function readCounts(folder: string): (string | undefined)[][] {
  const tables = fs.readFileSync(`${folder}/snmp`, "utf8").matchAll(/^(\w+): (.*)\n\1: (.*)/gm);
  const lines = fs.existsSync(`${folder}/snmp6`) ? fs.readFileSync(`${folder}/snmp6`, "utf8") : "";
  return [
    ...[...tables].flatMap(([, kind, names = "", values = ""]) =>
      names.split(" ").map((name, at) => [`${kind}${name}`, values.split(" ")[at]]),
    ),
    ...lines.split("\n").map((line) => line.split(/\s+/)),
  ];
}
