import type { ResourceLimits } from "node:worker_threads";

/** For a thread that makes many short-lived objects. With more room for them, far fewer are copied before they die. */
export const ROOMY: ResourceLimits = { maxYoungGenerationSizeMb: 192 };
