import * as runtime from "../runtime/index.js";

/** The modules of a compiled variant as JavaScript function bodies, by the name under which they are imported. */
export type Runnable = Readonly<Record<string, string>>;

export interface LoadedEngine extends runtime.HostedEngine {
  /** Present when the variant was compiled with its examples. */
  readonly examples?: readonly runtime.Example[];
  readonly exercised?: Set<runtime.Clause>;
}

/** Runs generated code in this process, on the runtime that is already loaded. Nothing is read or written. */
export function instantiate(runnable: Runnable): LoadedEngine {
  return evaluate(runnable, runtime);
}

/** The generated functions themselves, which an engine keeps private. */
export function rulebookOf(runnable: Runnable): runtime.Rulebook {
  const found: runtime.Rulebook[] = [];
  evaluate(runnable, { ...runtime, engineFor: (rules: runtime.Rulebook) => found.push(rules) });
  return found[0] as runtime.Rulebook;
}

function evaluate(runnable: Runnable, support: object): LoadedEngine {
  const load = (name: string): object => {
    const body = runnable[name];
    if (body === undefined) return support;
    const exports = {};
    new Function("require", "exports", body)(load, exports);
    return exports;
  };
  return load("./index.js") as LoadedEngine;
}
