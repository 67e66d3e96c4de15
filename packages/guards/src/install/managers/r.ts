import { adds, type PackageManager } from "../manager.ts";

const INSTALL_CALL = /\b(?:install\.packages|install_github|pkg_install)\((c\([^)]*|[^,)]*)/g;

export const r: PackageManager = {
  programs: "rscript",
  registry: "cran",
  read({ args }) {
    const lists = [...args.join("\n").matchAll(INSTALL_CALL)].map(([, list = ""]) => list);
    return adds(lists.flatMap((list) => list.match(/(?<=["'])[\w./@-]+(?=["'])/g) ?? []));
  },
};
