export { locateRepository } from "@agent-hooks/guards";
export { readDenials } from "./denials.ts";
export { guardEvent } from "./guard-event.ts";
