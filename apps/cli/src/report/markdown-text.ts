/** What can start markup. An underscore between two letters cannot, and names are full of those. */
const MARKUP = /[&<>\\`*[\]|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+#]|(?<=^\d+)[.)]/gu;
/** What GitHub would make a link of, or an emoji. */
const AUTOMATIC = /:(?=\/\/|[\w+-]+:(?!\d))|(?<=www)\./gi;
/** What would notify a person or mark an issue. These are found after entities are read. */
const REFERENCE = /@(?=\S)|(?<!&)#(?=\d)/g;
const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const ZERO_WIDTH_SPACE = "&#8203;";

/** One line that Markdown shows as it is, in a paragraph, a list or a table. */
export function escapeMarkdown(line: string): string {
  return withEntities(line).replace(REFERENCE, `$&${ZERO_WIDTH_SPACE}`);
}

/** A path or a command, which can be copied out unchanged. */
export function code(line: string): string {
  if (!/[`|<>\\[]/.test(line)) return `\`${line}\``;
  return `<code>${withEntities(line).replaceAll("@", entity)}</code>`;
}

function withEntities(line: string): string {
  return line.replace(MARKUP, entity).replace(AUTOMATIC, entity);
}

function entity(char: string): string {
  return NAMED[char] ?? `&#${char.charCodeAt(0)};`;
}
