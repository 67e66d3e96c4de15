import path from "node:path";

/** Whether `folder` is `root` or lies above it: hosts extend their trust to subfolders. */
export function covers(folder: string, root: string): boolean {
  const way = path.relative(folder, root);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}
