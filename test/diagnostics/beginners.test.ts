import { expect, test } from "vitest";
import { MISTAKES } from "./beginner-mistakes.js";
import { codesOf, examine, show } from "./show.js";

test.each(MISTAKES)("%s gets one message, and following it mends the file", async (name, text, [wrong, right]) => {
  const found = examine(text);
  expect(found.diagnostics).toHaveLength(1);
  await expect(show(found)).toMatchFileSnapshot(`snapshots/beginners/${name}.txt`);
  expect(codesOf(text.replace(wrong, right))).toEqual([]);
});

test.each(MISTAKES)("the quick fix for %s, if there is one, mends the file", (_, text) => {
  const { diagnostics, sources } = examine(text);
  const [{ fix, line, column, endColumn }] = diagnostics;
  const lines = sources[0].text.split("\n");
  if (fix !== null) lines[line - 1] = lines[line - 1].slice(0, column - 1) + fix + lines[line - 1].slice(endColumn - 1);
  expect(codesOf(lines.join("\n"))).toHaveLength(fix === null ? 1 : 0);
});
