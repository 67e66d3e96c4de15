import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Options } from "tsup";

type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

const PACKAGE_FOLDER = /^(?:embedded:)?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

/** A bundle carries other people's code, and their licences ask that it carry their notices too. */
export const noticesPlugin: EsbuildPlugin = {
  name: "notices",
  setup(bundler) {
    bundler.onEnd(({ metafile }) => {
      const { outdir } = bundler.initialOptions;
      if (!metafile || !outdir) return;
      const folders = Object.values(metafile.outputs)
        .flatMap((output) => Object.keys(output.inputs))
        .flatMap((file) => PACKAGE_FOLDER.exec(file)?.[1] ?? []);
      const notices = [...new Set(folders)].map(noticeOf).sort();
      mkdirSync(outdir, { recursive: true });
      writeFileSync(path.join(outdir, "THIRD-PARTY-NOTICES.txt"), notices.join("\n\n\n"));
    });
  },
};

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(path.join(folder, name), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}
