export { DEFAULT_HANDBOOK } from "./handbook/default-handbook.ts";
export {
  type GuardsPolicy,
  guardsPolicySchema,
  type HandbookPolicy,
  handbookPolicySchema,
  mergePolicies,
} from "./policy.ts";
