// Which mounts seal a process off from this machine's files.
import path from "node:path";

export interface Machine {
  mounts: Mount[];
  /** The folders in a folder. */
  foldersIn(folder: string): string[];
  /** The paths of the sockets that programs listen on. */
  sockets: string[];
}

interface Mount {
  point: string;
  isWritable: boolean;
  /** Any other may refuse a layer, or wait for a network. It is only made read-only. */
  isLocal: boolean;
}

interface SealPlan {
  /** The folders to make where `mount` runs. */
  folders: string[];
  /** Those of them that catch what is written outside. */
  layers: string[];
  /** An fstab that keeps a way to each writable folder. */
  first: string;
  /** The mount points that then become read-only. */
  readOnly: string[];
  /** An fstab that covers the rest, and brings the writable folders back. */
  last: string;
  /** An fstab that puts the decoy in place of each socket. One that has gone meanwhile fails. */
  sockets: string;
}

/** The kernel's own, which hold no files. */
const SYSTEM = /^\/(proc|sys|dev)(\/|$)/;
const LOCAL = /^(ext\d|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
/** These cannot stand in a layer's options. */
const RESERVED = /[,:\\"]/;

/** `decoy` is a socket in one of the `writable` folders. */
export function planSeal(machine: Machine, writable: string[], decoy: string): SealPlan {
  const covered = foldersToCover("/", machine);
  const kept = writable.map((_, at) => `kept${at}`);
  const layers = covered.map((_, at) => `layer${at}`);
  return {
    readOnly: machine.mounts.filter(({ isWritable }) => isWritable).map(({ point }) => point),
    folders: [...kept, ...layers, ...layers.map((layer) => `${layer}-work`)],
    layers,
    first: kept.map((name, at) => line(writable[at], name, "none", "bind")).join(""),
    last: [
      ...covered.map((folder, at) => {
        const options = `lowerdir=${folder},upperdir=${layers[at]},workdir=${layers[at]}-work`;
        return line(layers[at], folder, "overlay", options);
      }),
      line("shared-memory", "/dev/shm", "tmpfs", "defaults"),
      ...kept.map((name, at) => line(name, writable[at], "none", "bind")),
    ].join(""),
    sockets: machine.sockets.map((socket) => line(decoy, socket, "none", "bind")).join(""),
  };
}

/** Reads /proc/self/mountinfo, where a later mount lies over an earlier one. */
export function readMounts(mountInfo: string): Mount[] {
  const mounts = new Map<string, Mount>();
  const rows = mountInfo.matchAll(/^(?:\S+ ){4}(\S+) (r[ow]).*? - (\S+)/gm);
  for (const [, escaped = "", access, type = ""] of rows) {
    const point = escaped.replace(/\\(\d{3})/g, (_, code) =>
      String.fromCharCode(Number(`0o${code}`)),
    );
    if (SYSTEM.test(point)) continue;
    mounts.set(point, { point, isWritable: access === "rw", isLocal: LOCAL.test(type) });
  }
  return [...mounts.values()];
}

/** A user may lay nothing over a folder that holds a mount point, so its subfolders are covered. */
function foldersToCover(folder: string, machine: Machine, around?: Mount): string[] {
  const mount = machine.mounts.find(({ point }) => point === folder) ?? around;
  if (!mount || SYSTEM.test(folder) || RESERVED.test(folder)) return [];
  const inside = path.posix.join(folder, "/");
  const holdsMount = machine.mounts.some(
    ({ point }) => point !== folder && point.startsWith(inside),
  );
  if (!holdsMount && folder !== "/") return mount.isWritable && mount.isLocal ? [folder] : [];
  return machine.foldersIn(folder).flatMap((name) => foldersToCover(inside + name, machine, mount));
}

function line(...fields: (string | undefined)[]): string {
  const escaped = fields.map((field = "") =>
    field.replace(/[ \t\n\\]/g, (space) => `\\${space.charCodeAt(0).toString(8).padStart(3, "0")}`),
  );
  return `${escaped.join(" ")}\n`;
}
