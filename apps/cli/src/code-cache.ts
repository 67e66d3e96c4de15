// Compiling the hook's bundle takes longer than running it, and Node 20 has no compile cache.
import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";
import { writeWhole } from "./write-whole.ts";

/** A multiple of eight, or V8 copies what follows to align it. */
const STAMP_BYTES = 64;
/** The largest bundle that another loads late. Its code is kept with that one's. */
const GATES = "with-gates.cjs";

interface Bundle<Exports> {
  exports: Exports;
  /**
   * Stores the code compiled so far, unless it was loaded from the cache. `warmUp` runs first, and
   * should call whatever later runs will need. Never throws: the cache only saves time.
   */
  saveCache(warmUp?: () => void): void;
}

/**
 * Like `require` for a bundle beside this one, with V8's compiled code kept in a subfolder. Whoever
 * can write there could change the bundle itself, which is not true of a shared temporary folder.
 */
export function loadBundle<Exports>(name: string, keptAs: string = name): Bundle<Exports> {
  const file = path.join(__dirname, name);
  const cacheFile = path.join(__dirname, "cache", `${keptAs}-${process.version}-${process.arch}`);
  // V8 compares only the length of the source, so the cache starts with the bundle's identity.
  const { size, mtimeMs, ctimeMs } = fs.statSync(file);
  const stamp = Buffer.from(`${size} ${mtimeMs} ${ctimeMs}`.padEnd(STAMP_BYTES));
  const cachedData = readCache(cacheFile, stamp);

  // As bytes, the file comes in one read. The build leaves only ASCII in it.
  const source = fs.readFileSync(file).toString("latin1");
  const wrapped = `(function (module, exports, require, __filename, __dirname) {${source}\n})`;
  const script = new vm.Script(wrapped, { filename: file, cachedData });
  const loaded = { exports: {} as Exports };
  let gates: Bundle<unknown> | undefined;
  function load(id: string): unknown {
    if (id !== `./${GATES}`) return require(id);
    gates ??= loadBundle(GATES);
    return gates.exports;
  }
  script.runInThisContext()(loaded, loaded.exports, Object.assign(load, require), file, __dirname);

  function saveCache(warmUp?: () => void): void {
    gates?.saveCache();
    if (cachedData && !script.cachedDataRejected) return;
    writeWhole(cacheFile, () => {
      warmUp?.();
      return Buffer.concat([stamp, script.createCachedData()]);
    });
  }
  return { exports: loaded.exports, saveCache };
}

function readCache(cacheFile: string, stamp: Buffer): Buffer | undefined {
  try {
    const cache = fs.readFileSync(cacheFile);
    return cache.subarray(0, STAMP_BYTES).equals(stamp) ? cache.subarray(STAMP_BYTES) : undefined;
  } catch {
    return undefined;
  }
}
