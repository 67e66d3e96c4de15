export { changedLines, diffTrees, type FileChange, type LineRange } from "./diff.ts";
export { editTree, type TreeEdit } from "./edit-tree.ts";
export { exportTree, keepTree } from "./keep.ts";
export { type Head, readHead, resolveTree } from "./refs.ts";
export { openRepository, type Repository, RepositoryError } from "./repository.ts";
export { checkOutTree, type Scratch } from "./scratch.ts";
export { listIgnored, takeSnapshot } from "./take-snapshot.ts";
export { createTemporaryFolder, type TemporaryFolder } from "./temporary-folder.ts";
export { openTree, type TreeReader } from "./tree-reader.ts";
