import { byName } from "../options.ts";
import { affecting } from "../programs/file-writers.ts";
import type { Write } from "../programs/program.ts";
import type { Call, Literal } from "./calls.ts";

/** A call with its arguments as paths. `own` is the path whose method it is, if any. */
interface FileCall {
  args: string[];
  own: string;
  /** The whole script. */
  code: string;
}

const isWriteMode = (mode: string): boolean => /^(?:[wax][bt+]*|r[bt]?\+b?|>>?)$/.test(mode);

function copiesTo(file = ""): Write[] {
  return affecting([file], "write").map((write) => ({ ...write, copied: true }));
}

function moves({ args, own }: FileCall): Write[] {
  const [from = "", to] = args.length > 1 ? args : [own, ...args];
  return [...affecting([from], "remove"), ...copiesTo(to)];
}

/** The functions of Python, JavaScript, Ruby, Perl and PHP that change a file. */
export const FILE_CALLS: ReadonlyMap<string, (call: FileCall) => Write[]> = byName({
  "writeFile writeFileSync appendFile appendFileSync createWriteStream truncate truncateSync writeTextFile file_put_contents":
    ({ args }: FileCall) => affecting(args.slice(0, 1), "write"),
  "write_text write_bytes": ({ own }) => affecting([own], "write"),
  write: ({ args, code }) =>
    /\b(File|Bun)\.write/.test(code) ? affecting(args.slice(0, 1), "write") : [],
  "open openSync": ({ args: [first = "", ...rest], own }) => {
    if (isWriteMode(first)) return affecting([own], "write");
    return rest.some(isWriteMode) ? affecting([first], "write") : [];
  },
  "unlink unlinkSync rm rmSync rmtree rm_rf rm_f": ({ args, own }) =>
    affecting([args[0] ?? "", own], "remove"),
  // Lists have a `remove` too, and strings a `replace`.
  remove: ({ args, code }) =>
    /\bos\b|Deno/.test(code) ? affecting(args.slice(0, 1), "remove") : [],
  replace: (call) => (call.code.includes("os.replace") ? moves(call) : []),
  "rename renameSync move mv": moves,
  "copy copy2 copyfile copyFile copyFileSync cp cpSync symlink symlinkSync": ({ args }) =>
    copiesTo(args[1]),
});

export function writesOf({ name, args, receiver }: Call, code: string): Write[] {
  const asPath = (literal: Literal = ""): string => [literal].flat().join("/");
  return FILE_CALLS.get(name)?.({ args: args.map(asPath), own: asPath(receiver), code }) ?? [];
}
