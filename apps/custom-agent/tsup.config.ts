import { library } from "../../tooling/library.ts";

export default library({
  entry: ["src/guards-only.ts", "src/auditor-only.ts", "src/claude-sdk.ts"],
  dts: false,
});
