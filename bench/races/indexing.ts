/** The two large jobs that are done once: indexing the rules archive, and importing card data. */
import { appendFileSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { surveyFolder } from "../../src/node/archive/folder.js";
import { readText } from "../../src/node/files.js";
import { homePath } from "../../src/node/home.js";
import { HEAP_MB, inSmallHeap } from "../memory.js";
import {
  agree,
  duration,
  fastest,
  houserules,
  megabytes,
  type Race,
  type Result,
  shared,
  sized,
  timeRatio,
} from "../race.js";

function heapResult(work: string, peak: number, more = ""): Result {
  const ratio = peak / 2 ** 20 / HEAP_MB;
  const figures = `${megabytes(peak)} at most${more}`;
  return { work: `Heap for ${work}, against ${HEAP_MB} MB`, ratio, target: ["at most", 1], figures };
}

export const archive: Race = async () => {
  const folder = shared("comprehensive-rules");
  const args = ["history", "121.2d", "--archive", folder, "--json"];
  const cold = <T>(run: () => T): T => {
    rmSync(homePath("indexes"), { recursive: true, force: true });
    return run();
  };
  const { output, peak } = cold(() => inSmallHeap(args));
  agree("the history from the files and from the index", output, houserules(args));
  const { names } = surveyFolder(folder);
  const [indexing, reading] = fastest(
    5,
    () => cold(() => houserules(args)),
    () => names.map((name) => readText(join(folder, name)).length),
  );
  return [
    timeRatio(
      `Indexing the ${names.length} files of the archive, against reading and decoding them`,
      indexing,
      reading,
      12,
    ),
    heapResult("indexing the archive", peak),
  ];
};

interface Named {
  readonly name: string;
  readonly oracle_id?: string;
  readonly card_faces?: readonly Named[];
}

/** The same card under another name. No card repeats, so the index grows with the file. */
function renamed(card: Named, copy: number): Named {
  return {
    ...card,
    name: card.name.replace(/ \/\/ |$/g, (end) => ` ${copy}${end}`),
    ...(card.oracle_id && { oracle_id: `${card.oracle_id}-${copy}` }),
    ...(card.card_faces && { card_faces: card.card_faces.map((face) => renamed(face, copy)) }),
  };
}

export const cardImport: Race = async () => {
  const lines = gunzipSync(readFileSync(shared("cards/magic/oracle-cards.jsonl.gz")))
    .toString()
    .trim()
    .split("\n");
  const file = homePath("many-cards.json");
  const [first] = lines;
  appendFileSync(file, `[\n${first}`);
  let count = 1;
  while (statSync(file).size < sized(200) * 2 ** 20) {
    const next = Array.from({ length: 1000 }, (_, at) => {
      const card = JSON.parse(lines[(count + at) % lines.length] as string) as Named;
      return `,\n${JSON.stringify(renamed(card, Math.floor((count + at) / lines.length)))}`;
    });
    appendFileSync(file, next.join(""));
    count += next.length;
  }
  const last = { object: "card", name: "Last of All", type_line: "Land", layout: "normal" };
  appendFileSync(file, `,\n${JSON.stringify(last)}\n]\n`);

  const args = ["cards", "show", last.name, "--cards", file, "--json"];
  const start = performance.now();
  const { output, peak } = inSmallHeap(args);
  const time = performance.now() - start;
  agree("the last card's types", (JSON.parse(output) as { types: unknown }).types, ["Land"]);
  agree("the last card from the file and from the index", output, houserules(args));
  const more = `; ${count.toLocaleString("en")} cards in ${duration(time)}`;
  return [heapResult(`importing ${megabytes(statSync(file).size)} of card data`, peak, more)];
};
