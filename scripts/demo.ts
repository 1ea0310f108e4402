/** `npm start`: a short game of Egg and Dragon on blank cards, typed into the real command. */
import { spawnSync } from "node:child_process";

const GAME = [
  "yes",
  "yes",
  "deal_damage Ann Bo 6",
  "end_turn Bo",
  "end_turn Ann",
  "give_poison Ann 10 by=Bo",
  "end_turn Bo",
  "deal_damage Ann Bo 4",
  'deal_damage Ann Bo 21 source="blank commander" combat',
];

const args = ["dist/cli/houserules.js", "play", "egg-and-dragon", "--name", "Ann", "--name", "Bo", "--seed", "1"];
const { status } = spawnSync(process.execPath, args, { input: GAME.join("\n"), stdio: ["pipe", "inherit", "inherit"] });
console.log("\nPlay one yourself: npx houserules play egg-and-dragon --players 4");
process.exitCode = status ?? 1;
