export { type MutationPolicy, mutationPolicySchema } from "./policy.ts";
