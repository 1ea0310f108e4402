/** Words a parser's mismatch as the mistake that it most likely is. */
import { isName, isText, type Mismatch, spanOf, type Token } from "../../../grammar/index.js";
import { RESERVED_WORDS } from "../../../grammar/words.js";
import { own } from "../../runtime/model.js";
import { nearest } from "../../text/nearest.js";
import { clip } from "../../text/printable.js";
import type { Reporter } from "../diagnostics/catalogue.js";
import { DECLARATION_FORMS, EXAMPLE_FORMS, STATEMENT_FORMS } from "./forms.js";
import type { LexedLine } from "./layout.js";
import { spanAt } from "./span.js";

export type Level = "declaration" | "statement" | "requirement";

const BLOCK_FORMS = { ...EXAMPLE_FORMS, ...STATEMENT_FORMS };
const PROSE = "If this line is prose, remove its indentation; if it is a remark, start it with `#`.";

const STRAY_ADVICE: Readonly<Record<string, string>> = {
  "'": "Texts go in double quotes, and a field is reached with a dot, as in `player.name`.",
  "!": "Write `not` or `is not`.",
  "&": "Write `and`.",
  "|": "Write `or`.",
  ";": "Put each statement on a line of its own, with nothing after it.",
  "{": "A block starts after `:` and is indented; it has no braces.",
  "}": "A block ends where its indentation does; it has no braces.",
  "?": "A parameter is made optional by a default, as in `name: maybe player = none`.",
  _: "A name starts with a letter.",
};

function looksLikeProse(text: string): boolean {
  return /^\s*[\p{Lu}\d•*-]\S*(\s+\S+){2}/u.test(text);
}

export function reportStray({ text, number, stray }: LexedLine, file: string, reporter: Reporter): void {
  const at = stray ?? 0;
  const character = String.fromCodePoint(text.codePointAt(at) ?? 0xfffd);
  if ('"“”„'.includes(character)) reporter.report("unclosed-text", spanAt(file, number, at, text.length - at), {});
  else {
    const advice = looksLikeProse(text) ? PROSE : (own(STRAY_ADVICE, character) ?? `Remove it. ${PROSE}`);
    reporter.report("stray-character", spanAt(file, number, at, character.length), { character, advice });
  }
}

export function reportMismatch(
  mismatch: Mismatch,
  tokens: readonly Token[],
  level: Level,
  file: string,
  reporter: Reporter,
): void {
  const { expected, found } = mismatch;
  const first = tokens[0] as Token;
  if (found === first && level !== "requirement") {
    reporter.report("unknown-statement", spanOf(file, first), {
      word: clip(first.image, 40),
      ...openingAdvice(tokens, level),
    });
    return;
  }
  const at = found === null ? tokens.length : tokens.indexOf(found);
  const previous = tokens[at - 1];
  const { advice, fix } = wordAdvice(mismatch, tokens, at) ?? formAdvice(first.image, level);
  if (
    found !== null &&
    previous !== undefined &&
    previous.startLine !== found.startLine &&
    expected.startsWith("the end")
  ) {
    const end = spanOf(file, found);
    const deeper =
      "This line is indented further than the one above, so it continues that statement. Line the two up, or end the one above with `:` if it opens a block.";
    reporter.report("unexpected-word", end, { expected, found: clip(found.image, 40), advice: deeper });
  } else if (
    found === null ||
    (expected === "`:`" && previous !== undefined && previous.startLine !== found.startLine)
  ) {
    const last = spanOf(file, previous ?? first);
    const end = { ...last, column: last.endColumn };
    reporter.report("unexpected-word", end, {
      expected,
      found: null,
      advice,
      fix: /^`[:)\]]`$/.test(expected) ? expected[1] : undefined,
    });
  } else
    reporter.report("unexpected-word", spanOf(file, found), { expected, found: clip(found.image, 40), advice, fix });
}

interface Advice {
  readonly advice: string;
  readonly fix?: string | undefined;
}

function formAdvice(word: string, level: Level): Advice {
  const form = own(level === "declaration" ? DECLARATION_FORMS : BLOCK_FORMS, word);
  if (level === "requirement")
    return { advice: 'Each line here is a condition, with `else "message"` after it if you like.' };
  return { advice: `The form is \`${form ?? `${word}(value, value)`}\`.` };
}

function openingAdvice(tokens: readonly Token[], level: Level): Advice {
  const word = tokens[0]?.image ?? "";
  const images = tokens.map(({ image }) => image);
  const [here, elsewhere] =
    level === "declaration" ? [DECLARATION_FORMS, BLOCK_FORMS] : [BLOCK_FORMS, DECLARATION_FORMS];
  if (own(elsewhere, word) !== undefined || (level === "declaration" && images[1] === "(")) {
    if (level !== "declaration")
      return { advice: "It stands directly under a clause, not inside a block. Indent it less." };
    if (own(EXAMPLE_FORMS, word) !== undefined) return { advice: 'It belongs inside an `example "title":` block.' };
    const instead = word === "set" ? " To give a definition another value, write `change name to value`." : "";
    return {
      advice: `It needs a block that says when it happens, such as \`at start of turn:\` or \`after set_up:\`.${instead}`,
    };
  }
  if (images.includes("=") && images.indexOf("=") <= 4) {
    return {
      advice:
        level === "declaration"
          ? "Write `change name to value`, or `let name = value` for a new name."
          : "Write `set … to …`, `increase … by …` or `decrease … by …`.",
    };
  }
  const near = nearest(word, Object.keys(here));
  if (near !== undefined && (images.at(-1) !== "." || !/^\p{Lu}/u.test(word)))
    return { advice: `Did you mean \`${near}\`?`, fix: near };
  return {
    advice: `${PROSE} Statements start with words such as ${Object.keys(here)
      .slice(0, 8)
      .map((one) => `\`${one}\``)
      .join(", ")}.`,
  };
}

function wordAdvice({ expected, found }: Mismatch, tokens: readonly Token[], at: number): Advice | undefined {
  const word = found?.image ?? "";
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  const digits = (token: Token | undefined): boolean => /^\d+$/.test(token?.image ?? "");
  if (word === "=" && expected.includes("`to`")) return { advice: "Write `to` in place of `=`.", fix: "to" };
  if (
    (word === "=" && expected !== "`:`") ||
    (word === "=" && tokens[0]?.image !== "each" && tokens[0]?.image !== "the" && tokens[0]?.image !== "option")
  ) {
    return {
      advice: "To compare two values write `is`, `is not`, `<=` or `>=`.",
      fix: after?.image === "=" ? undefined : "is",
    };
  }
  if (word === "in")
    return { advice: "`in` only names the items of a list. To test for an item, write `list contains item`." };
  if (word === "," && digits(before) && digits(after))
    return { advice: "Write a number without separators, as in `16000`." };
  if (digits(found ?? undefined) && before?.image === ".")
    return { advice: "Numbers are whole. For a fraction, write `x * 3 / 2 rounded up`." };
  if (found === null && before?.image === ".") return { advice: "A statement has no full stop at its end." };
  if (expected === "a name" && RESERVED_WORDS.some((reserved) => reserved === word)) {
    return { advice: `\`${word}\` is one of the language's own words, so nothing can be called that.` };
  }
  if (word === "-" && before && after && isName(before) && isName(after))
    return { advice: "Join the words of a name with `_`.", fix: "_" };
  if (expected === "`:`" && tokens[0]?.image === "forbid")
    return { advice: "`forbid` has no block, so leave the `:` off." };
  if (
    found !== null &&
    isName(found) &&
    before !== undefined &&
    (digits(before) || isText(before)) &&
    expected.startsWith("the end")
  ) {
    return { advice: `Leave \`${clip(word, 40)}\` off: a value needs no unit after it.`, fix: "" };
  }
  const wanted = /^`(\w+)`$/.exec(expected)?.[1];
  if (wanted !== undefined && nearest(word, [wanted]) !== undefined)
    return { advice: `Did you mean \`${wanted}\`?`, fix: wanted };
  return undefined;
}
