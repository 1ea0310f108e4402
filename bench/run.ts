/** `npm run bench [NAME…]`: measures each ratio side by side, after checking that the contenders agree. */
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, type Race, Skipped } from "./race.js";

// boardgame.io checks and freezes its state unless it is told that this is production.
process.env.NODE_ENV = "production";
const home = mkdtempSync(join(tmpdir(), "houserules-bench-"));
process.env.HOUSERULES_HOME = home;
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

const races: Record<string, () => Promise<Race>> = {
  boardgame: async () => (await import("./races/engines.js")).againstBoardgameIo,
  unhosted: async () => (await import("./races/engines.js")).againstFirstRelease,
  egg: async () => (await import("./races/engines.js")).againstHandWritten,
  players: async () => (await import("./races/players.js")).players,
  deck: async () => (await import("./races/commands.js")).firstDeck,
  simulate: async () => (await import("./races/commands.js")).simulate,
  clauses: async () => (await import("./races/growth.js")).clauses,
  cards: async () => (await import("./races/growth.js")).cards,
  requests: async () => (await import("./races/growth.js")).requests,
  rules: async () => (await import("./races/growth.js")).rules,
  lists: async () => (await import("./races/growth.js")).lists,
  archive: async () => (await import("./races/indexing.js")).archive,
  import: async () => (await import("./races/indexing.js")).cardImport,
  start: async () => (await import("./races/builds.js")).start,
  install: async () => (await import("./races/builds.js")).install,
  site: async () => (await import("./races/builds.js")).site,
};

const chosen = process.argv.slice(2);
const stranger = chosen.find((name) => !Object.hasOwn(races, name));
if (stranger !== undefined || !existsSync(COMMAND)) {
  const names = Object.keys(races).join(", ");
  console.error(
    stranger === undefined ? "Run `npm run build` first." : `There is no race "${stranger}". There are: ${names}.`,
  );
  process.exit(2);
}

const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
row("Work", "Ratio", "Target", "Met", "Figures");
row("---", "---", "---", "---", "---");
for (const [name, load] of Object.entries(races)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  try {
    for (const { work, ratio, target, figures } of await (await load())()) {
      const met = target[0] === "at least" ? ratio >= target[1] : ratio <= target[1];
      row(work, ratio.toFixed(ratio < 2 ? 2 : ratio < 20 ? 1 : 0), target.join(" "), met ? "yes" : "no", figures);
    }
  } catch (error) {
    // A race that breaks, or whose contenders disagree, fails the run but spares the other races.
    const skipped = error instanceof Skipped;
    row(name, "", "", skipped ? "skipped" : "failed", skipped ? error.message : "");
    if (skipped) continue;
    console.error(error);
    process.exitCode = 1;
  }
}
