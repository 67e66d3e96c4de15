import * as z from "zod/mini";
import { CONFIG_FILE } from "./config-file.ts";
import { configSchema } from "./schema.ts";

/** The text of the config's JSON Schema, in the draft that editors support best. */
export function configJsonSchema(): string {
  const schema = {
    ...z.toJSONSchema(configSchema, { target: "draft-7", io: "input" }),
    title: CONFIG_FILE,
    // Read by VS Code, which would otherwise mark both as errors in a .json file.
    allowComments: true,
    allowTrailingCommas: true,
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
