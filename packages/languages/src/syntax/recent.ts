const MAX_RECENT_TEXT = 400_000;
const MAX_RECENT_FILES = 100;

/** Several judges read the same files. A tree weighs some fifty times its text, so few are kept. */
export function keepingRecent<Dialect extends string, Tree>(
  parse: (dialect: Dialect, text: string) => Tree,
): (dialect: Dialect, text: string) => Tree {
  let recent = new Map<string, { dialect: Dialect; tree: Tree }>();
  let size = 0;
  return (dialect, text) => {
    const known = recent.get(text);
    if (known?.dialect === dialect) return known.tree;
    size += text.length;
    if (size > MAX_RECENT_TEXT || recent.size >= MAX_RECENT_FILES) {
      // After `clear`, V8 links the old table to the new, and every tree lasts until a full collection.
      recent = new Map();
      size = text.length;
    }
    const tree = parse(dialect, text);
    recent.set(text, { dialect, tree });
    return tree;
  };
}
