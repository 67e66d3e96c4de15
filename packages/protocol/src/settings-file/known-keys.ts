import type * as z from "zod/mini";
import type { SettingPath } from "./wording.ts";

type Schema = z.core.$ZodType;
type Definition = z.core.$ZodTypes["_zod"]["def"];

/** The keys that a schema names for the object at `path`. Zod's issues do not carry them. */
export function knownKeys(schema: Schema, path: SettingPath): string[] {
  let definitions = unwrap(schema);
  for (const part of path) {
    definitions = definitions.flatMap((definition) => {
      const child = childOf(definition, part);
      return child ? unwrap(child) : [];
    });
  }
  const keys = definitions.flatMap((each) =>
    each.type === "object" ? Object.keys(each.shape) : [],
  );
  return [...new Set(keys)];
}

/** Every form that a value may take, without the wrappers around them. */
function unwrap(schema: Schema): Definition[] {
  const definition = (schema as z.core.$ZodTypes)._zod.def;
  if ("innerType" in definition) return unwrap(definition.innerType);
  if (definition.type === "union") return definition.options.flatMap(unwrap);
  if (definition.type === "pipe") return [definition.in, definition.out].flatMap(unwrap);
  if (definition.type === "intersection")
    return [definition.left, definition.right].flatMap(unwrap);
  if (definition.type === "lazy") return unwrap(definition.getter());
  return [definition];
}

function childOf(definition: Definition, part: string | number): Schema | undefined {
  if (definition.type === "array") return definition.element;
  if (definition.type === "record") return definition.valueType;
  if (definition.type !== "object") return undefined;
  return Object.hasOwn(definition.shape, part) ? definition.shape[part] : definition.catchall;
}
