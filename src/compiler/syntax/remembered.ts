import type { Reporter } from "../diagnostics/catalogue.js";

/**
 * Makes a step of reading a file run once for each input object, since many variants build on the same few bases.
 * A result that came with diagnostics is not kept, so that every caller's reporter gets them. Inputs with one key
 * share a result, as long as it `isCurrent` for them.
 */
export function remembered<Input extends object, Output>(
  read: (input: Input, reporter: Reporter) => Output,
  isCurrent: (input: Input, output: Output) => boolean = () => true,
  keyOf: (input: Input) => object = (input) => input,
): (input: Input, reporter: Reporter) => Output {
  const outputs = new WeakMap<object, Output>();
  return (input, reporter) => {
    const known = outputs.get(keyOf(input));
    if (known !== undefined && isCurrent(input, known)) return known;
    const reportsBefore = reporter.count;
    const output = read(input, reporter);
    if (reporter.count === reportsBefore) outputs.set(keyOf(input), output);
    return output;
  };
}
