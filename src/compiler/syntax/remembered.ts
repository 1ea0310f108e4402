import type { Reporter } from "../diagnostics/catalogue.js";

/**
 * Makes a step of reading a file run once for each input, since many variants build on the same few bases. A result
 * that came with diagnostics is not kept, so that every caller's reporter gets them. Inputs with one key share a
 * result, as long as it `isCurrent` for them. It is kept while its key lives, and under a string for good.
 */
export function remembered<Input extends object, Output>(
  read: (input: Input, reporter: Reporter) => Output,
  isCurrent: (input: Input, output: Output) => boolean = () => true,
  keyOf: (input: Input) => object | string = (input) => input,
): (input: Input, reporter: Reporter) => Output {
  const [byObject, byString] = [new WeakMap<object, Output>(), new Map<string, Output>()];
  return (input, reporter) => {
    const key = keyOf(input);
    const known = typeof key === "string" ? byString.get(key) : byObject.get(key);
    if (known !== undefined && isCurrent(input, known)) return known;
    const reportsBefore = reporter.count;
    const output = read(input, reporter);
    if (reporter.count > reportsBefore) return output;
    if (typeof key === "string") byString.set(key, output);
    else byObject.set(key, output);
    return output;
  };
}
