/** Text that is already HTML. Only `html` makes it, so nothing reaches a page unescaped. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

export type Content = Markup | string | number | false | undefined | Content[];

export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  const pieces = parts.map((part, index) => part.replace(/\n +/g, "\n") + sourceOf(values[index]));
  return new Markup(pieces.join(""));
}

/** For the project's own stylesheet. */
export function styleElement(css: string): Markup {
  return new Markup(`<style>\n${css}</style>`);
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === undefined || content === false) return "";
  return String(content).replace(/[&<>"']/g, (char) => ENTITIES[char] ?? char);
}

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};
