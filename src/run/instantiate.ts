import * as runtime from "../runtime/index.js";
import type { Runnable } from "./strip-types.js";

export interface LoadedEngine extends runtime.Engine {
  /** Present when the variant was compiled with its examples. */
  readonly examples?: readonly runtime.Example[];
  readonly exercised?: Set<runtime.Clause>;
}

/** Runs generated code in this process, on the runtime that is already loaded. Nothing is read or written. */
export function instantiate(runnable: Runnable): LoadedEngine {
  const load = (name: string): object => {
    const body = runnable[name];
    if (body === undefined) return { __esModule: true, ...runtime };
    const exports = {};
    new Function("require", "exports", body)(load, exports);
    return exports;
  };
  return load("./index.js") as LoadedEngine;
}
