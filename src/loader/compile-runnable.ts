/** The compiler's back end is most of its weight, so callers load this file only when they have code to write. */
import { asRunnable, compileModule, type Lowering } from "../compiler/compile.js";
import type { Host, Source } from "../compiler/index.js";
import type { Runnable } from "./instantiate.js";

/** Compiles a variant to code that `instantiate` can run. There is none if the variant has errors. */
export function compileRunnable(
  source: Source,
  host: Host,
  examples = false,
): Lowering & { readonly runnable: Runnable | null } {
  const lowering = compileModule(source, host, { examples });
  return { ...lowering, runnable: lowering.module && asRunnable(lowering.module) };
}
