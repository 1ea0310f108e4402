/** `npm run bench [NAME…]`: measures each ratio side by side, after checking that the contenders agree. */
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import type { Race } from "./race.js";

// boardgame.io checks and freezes its state unless it is told that this is production.
process.env.NODE_ENV = "production";
const home = mkdtempSync(join(tmpdir(), "houserules-bench-"));
process.env.HOUSERULES_HOME = home;
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

const races: Record<string, () => Promise<Race>> = {
  boardgame: async () => (await import("./races/engines.js")).againstBoardgameIo,
  egg: async () => (await import("./races/engines.js")).againstHandWritten,
};

const chosen = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log("| Work | Ratio | Target | Met | Figures |\n| --- | --- | --- | --- | --- |");
for (const [name, load] of Object.entries(races)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const { work, ratio, target, figures } of await (await load())()) {
    const met = target[0] === "at least" ? ratio >= target[1] : ratio <= target[1];
    console.log(
      `| ${work} | ${ratio.toFixed(ratio < 20 ? 1 : 0)} | ${target.join(" ")} | ${met ? "yes" : "no"} | ${figures} |`,
    );
  }
}
