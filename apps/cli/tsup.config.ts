import { writeFile } from "node:fs/promises";
import { library } from "../../tooling/library.ts";
import { configJsonSchema } from "./src/config/json-schema.ts";

export default library({
  onSuccess: () => writeFile("dist/config.schema.json", configJsonSchema()),
});
