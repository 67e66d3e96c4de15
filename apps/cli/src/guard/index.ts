export { readDenials } from "./denials.ts";
export { guardEvent } from "./with-config-file.ts";
