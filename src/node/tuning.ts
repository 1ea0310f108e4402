/** Settings of the JavaScript engine for jobs that keep every core busy for a few seconds. */
import { setFlagsFromString } from "node:v8";
import type { ResourceLimits } from "node:worker_threads";

/** For a thread that makes many short-lived objects. With more room for them, far fewer are copied before they die. */
export const ROOMY: ResourceLimits = { maxYoungGenerationSizeMb: 192 };

/**
 * V8 optimises in the background, which is free only while a core is idle. Without inlining that takes half the time,
 * and the compiler and the readers run hardly slower. It holds for the whole process, so a library must not call this.
 */
export function optimiseLightly(): void {
  setFlagsFromString("--no-turbo-inlining");
}
