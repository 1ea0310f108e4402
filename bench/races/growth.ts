/** Ten times the input should take about ten times the time and memory. */
import { readFileSync, writeFileSync } from "node:fs";
import { unpackCards } from "../../src/cards/unpack.js";
import { Chronicle, readRulebook } from "../../src/history/index.js";
import { compileRunnable } from "../../src/loader/compile-runnable.js";
import { instantiate } from "../../src/loader/instantiate.js";
import { packCardFiles } from "../../src/node/cards/index.js";
import { homePath } from "../../src/node/home.js";
import { VariantFiles } from "../../src/node/variant-files.js";
import { allocated, collectGarbage } from "../memory.js";
import { agree, built, megabytes, now, type Race, type Result, seeded, sized, timeRatio } from "../race.js";

const MOST = 13;

interface Work<Output> {
  run(): Output | Promise<Output>;
  /** Throws unless the output is what an input of this size must give. */
  verify(output: Output): void;
}

async function timed(times: number, { run }: Work<unknown>): Promise<number> {
  collectGarbage();
  const start = now();
  for (let done = 0; done < times; done++) await run();
  return (now() - start) / times;
}

/** The small input is run ten times over, so that both sides meet the garbage collector alike. */
async function tenfold<Output>(what: string, size: number, prepare: (size: number) => Work<Output>): Promise<Result[]> {
  const [small, large] = [prepare(sized(size)), prepare(10 * sized(size))];
  const bytes: number[] = [];
  await small.run();
  for (const work of [small, large]) {
    const outputs: Output[] = [];
    bytes.push(await allocated(async () => outputs.push(await work.run())));
    work.verify(outputs[0] as Output);
  }
  let [short, long] = [Infinity, Infinity];
  for (let round = 0; round < 2; round++) {
    short = Math.min(short, await timed(10, small));
    long = Math.min(long, await timed(1, large));
  }
  const [less, more] = bytes as [number, number];
  const sizes = `${(10 * sized(size)).toLocaleString("en")} ${what}, against ${sized(size).toLocaleString("en")}`;
  const figures = `${megabytes(more)} against ${megabytes(less)}`;
  return [
    timeRatio(`Time for ${sizes}`, long, short, MOST),
    { work: `Memory allocated for ${sizes}`, ratio: more / less, target: ["at most", MOST], figures },
  ];
}

/** Ten clauses, of as many sorts as a variant has. Some hook on to names that every section shares. */
function section(n: number): string {
  return `${n + 1}. Part ${n}
${n + 1}.1 [store-${n}] Each player has a store.
    let cap_${n} = ${n}
    each player has store_${n}: number = cap_${n}
${n + 1}.2 [fill-${n}] A player may fill it.
    action fill_${n}(player, amount: number):
      increase player.store_${n} by amount
      spill_${n}(player)
${n + 1}.3 [spill-${n}] What does not fit is lost.
    event spill_${n}(player):
      set player.store_${n} to min(player.store_${n}, cap_${n})
${n + 1}.4 [much-${n}] Nobody may add much at once.
    forbid fill_${n}(player, amount) when amount > 9
${n + 1}.5 [room-${n}] There is more room after all.
    change cap_${n} to usual + 5
${n + 1}.6 [once-${n}] Fill it once a turn.
    limit fill_${n} to 1 per player per turn
${n + 1}.7 [often-${n}] Or rather, at any time.
    repeal [once-${n}]
${n + 1}.8 [debt-${n}] A player in debt loses.
    whenever player in living where player.store_${n} < 0:
      lose(player)
${n + 1}.9 [plunder-${n}] A loser's store is emptied.
    after lose(player):
      set player.store_${n} to 0
${n + 1}.10 [decay-${n}] Stores grow with time.
    at end of turn:
      for player in active:
        increase player.store_${n} by 1
`;
}

export const clauses: Race = () =>
  tenfold("clauses compiled", 500, (size) => {
    const count = Math.ceil(size / 10);
    const text = `variant "Many"\n\n${Array.from({ length: count }, (_, at) => section(at)).join("\n")}`;
    return {
      run: () => compileRunnable({ id: "many", path: "many.rules", text }, new VariantFiles()),
      verify({ runnable, diagnostics }) {
        agree("the diagnostics", diagnostics, []);
        const game = instantiate(runnable ?? {}).createGame();
        const last = count - 1;
        const fill = (amount: number): boolean => game.apply({ action: `fill_${last}`, player: 1, amount }).ok;
        agree("the last section's rules", [fill(1), fill(1), fill(10)], [true, true, false]);
      },
    };
  });

export const cards: Race = () =>
  tenfold<Uint8Array>("cards indexed", 3000, (size) => {
    const chance = seeded("cards");
    const [{ legalities }] = JSON.parse(readFileSync("examples/cards.json", "utf8")) as [{ legalities: object }];
    const card = (at: number): object => ({
      ...{ object: "card", name: `Wanderer of Vale ${at}`, layout: "normal", legalities, set: `s${chance.below(500)}` },
      ...{
        mana_cost: `{${chance.below(6)}}{G}`,
        type_line: `Creature — Elf Kin${chance.below(300)}`,
        rarity: "common",
      },
      ...{ oracle_text: `{T}: Wanderer of Vale ${at} deals ${chance.below(5)} damage to any target.`, colors: ["G"] },
    });
    const file = homePath(`cards-${size}.json`);
    writeFileSync(file, JSON.stringify(Array.from({ length: size }, (_, at) => card(at))));
    return {
      run: () => packCardFiles({ files: [file] }),
      verify: (bytes) =>
        agree("the last card", unpackCards(bytes).find(`wanderer of vale ${size - 1}`)?.types, ["Creature"]),
    };
  });

export const requests: Race = async () => {
  const { createGame, loadGame } = await built("egg-and-dragon", "egg-and-dragon");
  return tenfold("requests in one game, saved and loaded", 10_000, (size) => ({
    run() {
      const game = createGame({ players: 4, seed: 1 });
      for (let player = 1; player <= 4; player++) game.apply({ action: "answer", player });
      for (let sent = 1; sent <= size; sent++) {
        const gain = { action: "gain_life", player: 2, amount: 2 };
        game.apply(sent % 2 === 1 ? gain : { action: "deal_damage", player: 1, target: 2, amount: 1 });
        // Going back is what could cost more as a game grows: by undo, and when a request is refused half done.
        if (sent % 200 === 0) game.apply([gain, { action: "end_turn", player: 2 }]);
        if (sent % 200 === 100 && game.apply(gain).ok) game.undo();
      }
      return [game, loadGame(JSON.stringify(game.save()))].map((one) => one.view().players[1]);
    },
    verify([played, loaded]) {
      agree("the life total", (played as { life?: number } | undefined)?.life, 10 + size / 2);
      agree("the game and its save", played, loaded);
    },
  }));
};

export const rules: Race = () =>
  tenfold<Chronicle>("rules in a release, all moved and reworded", 3000, (size) => {
    const chance = seeded("rules");
    // A few words are common and most are rare, as in real text.
    const word = (): string => `w${Math.floor(20_000 ** (chance.word() / 2 ** 32))}`;
    const texts = Array.from({ length: size }, () => Array.from({ length: 30 }, word).join(" "));
    const numberOf = (at: number): string => `${100 + Math.floor(at / 50)}.${1 + (at % 50)}`;
    const moved = chance.shuffled(texts.map((_, at) => at));
    const release = (wordings: readonly string[]): string =>
      wordings.map((text, at) => `${numberOf(at)}. ${text}.\n`).join("\n");
    const [before, after] = [release(texts), release(moved.map((at) => `${texts[at]} ${word()}`))];
    return {
      run: () => Chronicle.of([readRulebook(before, "2020-01-01"), readRulebook(after, "2021-01-01")]),
      verify(chronicle) {
        const sample = moved.slice(-100).map((from, at) => [numberOf(size - 100 + at), numberOf(from)] as const);
        const found = sample.map(([number]) => [number, chronicle.history(number).events[0]?.number]);
        agree("where the last rules came from", found, sample);
      },
    };
  });

export const lists: Race = () =>
  tenfold<string | undefined>("rows of a dated list, compiled and used on a deck", 2000, (size) => {
    const rows = Array.from({ length: size }, (_, at) => `${2000 + (at % 20)}-01-01,Wanderer ${at},${1 + (at % 7)}`);
    const csv = `since,name,points\n${rows.join("\n")}\n`;
    const text = `variant "League"
1.1 A deck's points are added up.
    deck has part main
    let points: number per text from "points.csv"
    report "{sum(points[card.name] for card in deck.main)}"
`;
    const main = Array.from({ length: 70 }, (_, at) => ({ name: `Wanderer ${at}` }));
    return {
      run() {
        const source = { id: "league", path: "league.rules", text, files: { "points.csv": csv } };
        const engine = instantiate(compileRunnable(source, new VariantFiles()).runnable ?? {});
        return engine.checkDeck({ main }, { at: "2020-01-01" }).reports[0]?.message;
      },
      verify: (spent) => agree("the deck's points", spent, "280"),
    };
  });
