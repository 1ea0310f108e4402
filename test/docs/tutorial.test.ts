import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, houserules } from "../support/command.js";
import { root } from "../support/shared.js";

const PROMPT = /^[\w, -]+>(?: (.*))?$/;

test("following the tutorial prints what it shows", () => {
  const cwd = folder();
  let commands = 0;
  for (const [, kind, text] of readFileSync(join(root, "docs/tutorial.md"), "utf8").matchAll(
    /^```(\w+)\n(.*?)^```/gms,
  )) {
    if (kind === "rules") appendFileSync(join(cwd, "bounty.rules"), `${text}\n`);
    for (const call of kind === "console" ? text.split("$ houserules ").slice(1) : []) {
      const [command, ...lines] = call.trimEnd().split("\n");
      const input = lines.flatMap((line) => (PROMPT.test(line) ? [`${PROMPT.exec(line)[1] ?? ""}\n`] : [])).join("");
      const { status, stdout, stderr } = houserules(command.split(" "), { cwd, input });
      expect(status, `${command}: ${stdout}${stderr}`).toBe(0);
      for (const line of lines) expect(stdout).toContain(line);
      commands++;
    }
  }
  expect(commands).toBeGreaterThan(5);
});
