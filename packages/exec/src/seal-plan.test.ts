import { expect, test } from "vitest";
import { planSeal, readMounts } from "./seal-plan.ts";

const MOUNTS = [
  ["/", "rw", "ext4"],
  ["/proc", "rw", "proc"],
  ["/home/a/My\\040Drive", "rw", "fuse.rclone"],
  ["/snap", "ro", "squashfs"],
  ["/tmp", "rw", "tmpfs"],
];
const FOLDERS = {
  "/": ["home", "proc", "snap", "tmp", "usr"],
  "/home": ["a", "b"],
  "/home/a": ["My Drive", "my code", "one,two"],
};

test("covers each local folder that holds no mount point, and makes all else read-only", () => {
  const mountInfo = MOUNTS.map(
    ([point, access, type]) => `1 1 0:1 / ${point} ${access},relatime shared:1 - ${type} x rw\n`,
  ).join("");
  const machine = {
    mounts: readMounts(mountInfo),
    foldersIn: (folder) => FOLDERS[folder],
    sockets: ["/run/db"],
  };
  const { readOnly, last, sockets } = planSeal(machine, ["/tmp/own"], "/tmp/own/decoy");

  expect(readOnly).toEqual(["/", "/home/a/My Drive", "/tmp"]);
  expect(last.match(/(?<=^\S+ )\S+ \S+/gm)).toEqual([
    ...["/home/a/my\\040code", "/home/b", "/tmp", "/usr"].map((folder) => `${folder} overlay`),
    "/dev/shm tmpfs",
    "/tmp/own none",
  ]);
  expect(sockets).toBe("/tmp/own/decoy /run/db none bind\n");
});
