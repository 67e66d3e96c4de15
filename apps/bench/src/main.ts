import fs from "node:fs";
import os from "node:os";

/** Each file in benchmarks/ exports `run`, which prints its figures. */
interface Benchmark {
  run(args: string[]): void | Promise<void>;
}

const folder = new URL("benchmarks/", import.meta.url);
const names = fs.readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));
const [name, ...args] = process.argv.slice(2);

if (name === undefined || !names.includes(name)) {
  console.error(`Usage: npm run bench -- <name>\nBenchmarks: ${names.join(", ")}`);
  process.exit(2);
}

const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? "an unknown CPU"}`;
console.log(`Node ${process.version}, ${machine}, load ${os.loadavg()[0]?.toFixed(1)}\n`);
const benchmark: Benchmark = await import(new URL(`${name}.ts`, folder).href);
await benchmark.run(args);
