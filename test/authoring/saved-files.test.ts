import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../src/compiler/compile.js";
import { VariantFiles } from "../../src/node/variant-files.js";
import { folder } from "../support/command.js";

const CLEAN = `variant "Café rules"
extends core

1. Cheering

1.1 [one-cheer] A player who isn't out may shout "Olé"
once a turn.
    each player has cheers: number = 0
    action cheer(player):
      require player.cheers - 1 < 5 else "That's enough"
      if not player.lost:
        increase player.cheers by 1
    limit cheer to 1 per player per turn
`;

const curly = CLEAN.replace(/"([^"]*)"/g, "“$1”")
  .replaceAll("'", "’")
  .replace(" - ", " – ");
const windows1252 = (text) =>
  Buffer.from([...text].map((one) => ({ "“": 0x93, "”": 0x94, "’": 0x92, "–": 0x96 })[one] ?? one.charCodeAt(0)));

const SAVED = {
  "a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
  "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
  "Windows-1252 with curly quotes": windows1252(curly),
  "curly quotes and a dash": curly,
  tabs: CLEAN.replace(/^ {2}((?: {2})+)/gm, (_, indent) => "\t".repeat(indent.length / 2)),
  "tabs for every four spaces": CLEAN.replaceAll("    ", "\t"),
  "no-break spaces": CLEAN.replaceAll(" ", "\u00a0"),
  "decomposed accents, trailing spaces and no last line end": CLEAN.normalize("NFD").replaceAll("\n", " \n").trimEnd(),
  "a tab after each number": CLEAN.replace(/^([\d.]+) /gm, "$1\t"),
};

function compiled(content) {
  const files = new VariantFiles();
  const { diagnostics, files: code } = compile(
    files.read(join(folder({ "mine.rules": content }), "mine.rules")),
    files,
  );
  expect(diagnostics).toEqual([]);
  return [...code];
}

const expected = compiled(CLEAN);

test.each(Object.entries(SAVED))("a file with %s compiles to the same code", (_, content) => {
  expect(compiled(content)).toEqual(expected);
});
