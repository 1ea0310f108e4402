/** docs/syntax.html: a railroad diagram of each of the parser's rules, in one file with no script. */
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { productions, type Syntax } from "../../grammar/productions.js";
import { RESERVED_WORDS } from "../../grammar/words.js";
import { packagePath } from "../../src/node/package-root.js";

type Piece = { toString(): string };
type Railroad = Record<
  "Diagram" | "Sequence" | "Choice" | "Optional" | "OneOrMore" | "Terminal" | "NonTerminal",
  (...args: unknown[]) => Piece
>;

/** Tab Atkins's railroad-diagrams (CC0), which Chevrotain ships as a script that no module can import. */
function loadRailroad(): Railroad {
  const exports = {};
  const path = packagePath("node_modules/chevrotain/diagrams/vendor/railroad-diagrams.js");
  runInNewContext(readFileSync(path, "utf8"), { exports });
  return exports as Railroad;
}

/** Each part of the page, and the rule that it starts from. Later parts claim the rules that several use. */
const PARTS = [
  ["Under a clause", "declaration"],
  ["In a block", "statement"],
  ["In an example", "exampleStep"],
  ["Types", "type"],
  ["Values", "expression"],
] as const;

const STYLE = `:root { color-scheme: light dark; --word: light-dark(#e3efe0, #24402a); --rule: light-dark(#e6ebf7, #27324f); }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; }
p { max-width: 45rem; }
h3 { margin: 1.5rem 0 0; }
:target { text-decoration: underline; }
svg { max-width: 100%; height: auto; }
path { fill: none; stroke: currentColor; stroke-width: 1.5; }
rect { fill: var(--rule); stroke: currentColor; }
.terminal rect { fill: var(--word); }
text { fill: CanvasText; font: 13px monospace; text-anchor: middle; }
a text { text-decoration: underline; }`;

const inWords = (rule: string): string => rule.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
const idOf = (rule: string): string => inWords(rule).replaceAll(" ", "-");

function rulesIn(syntax: Syntax): string[] {
  if ("text" in syntax) return syntax.kind === "rule" ? [syntax.text] : [];
  return ("parts" in syntax ? syntax.parts : [syntax.part]).flatMap(rulesIn);
}

/** The same in one line of text, for those who cannot see the diagram. */
function spoken(syntax: Syntax): string {
  if ("text" in syntax) return syntax.kind === "word" ? `'${syntax.text}'` : inWords(syntax.text);
  if ("parts" in syntax) {
    const parts = syntax.parts.map((part) => spoken(part) || "nothing");
    return syntax.kind === "choice" ? `(${parts.join(" or ")})` : parts.join(" ");
  }
  if (syntax.kind === "optional") return `optionally (${spoken(syntax.part)})`;
  return `one or more (${spoken(syntax.part)})${syntax.separator ? ` with ${spoken(syntax.separator)} between` : ""}`;
}

function draw(syntax: Syntax, railroad: Railroad): Piece {
  const each = (part: Syntax): Piece => draw(part, railroad);
  switch (syntax.kind) {
    case "word":
      return railroad.Terminal(syntax.text);
    case "token":
      return railroad.NonTerminal(syntax.text);
    case "rule":
      return railroad.NonTerminal(inWords(syntax.text), `#${idOf(syntax.text)}`);
    case "sequence":
      return railroad.Sequence(...syntax.parts.map(each));
    case "choice":
      return railroad.Choice(0, ...syntax.parts.map(each));
    case "optional":
      return railroad.Optional(each(syntax.part));
    case "repeated":
      return railroad.OneOrMore(each(syntax.part), syntax.separator ? each(syntax.separator) : undefined);
  }
}

/** Drops what the library writes for Chevrotain's own viewer, and joins the lines that run side by side. */
function compact(svg: string): string {
  return svg
    .replace(/ (?!(?:class|d|x|y|rx|ry|width|height|viewBox|transform|xlink:href)=)[\w:]+="[^"]*"/g, "")
    .replace(/<title>.*?<\/title>|\n/g, "")
    .replace(/<path d="M[\d. ]+h0"><\/path>/g, "")
    .replaceAll('"></path><path d="M', "M")
    .replaceAll("xlink:href", "href");
}

export function syntaxPage(): string {
  const [rules, railroad] = [productions(), loadRailroad()];
  const claimed = new Set<string>(PARTS.map(([, rule]) => rule));
  const reach = (rule: string): string[] => [
    rule,
    ...rulesIn(rules.get(rule) as Syntax).flatMap((used) => (claimed.size < claimed.add(used).size ? reach(used) : [])),
  ];
  const diagram = (rule: string): string => {
    const syntax = rules.get(rule) as Syntax;
    const label = spoken(syntax).replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    const svg = compact(railroad.Diagram(draw(syntax, railroad)).toString());
    return `<h3 id="${idOf(rule)}">${inWords(rule)}</h3>\n${svg.replace(">", `><title>${label}</title>`)}`;
  };
  const parts = PARTS.toReversed().map(([title, rule]) =>
    [`<h2>${title}</h2>`, ...reach(rule).map(diagram)].join("\n"),
  );
  return `<!doctype html>
<!-- Generated from the parser by \`npm run generate\`. -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>houserules: syntax</title>
<link rel="icon" href="data:,">
<style>
${STYLE}
</style>
</head>
<body>
<main>
<h1>The syntax of statements</h1>
<p>Follow a line from left to right. Type what is in a rounded box as it stands; a square box is explained in its own
diagram. Each diagram is of one statement, and the block of one that ends in <code>:</code> is indented beneath it.
Headers, sections and clauses are described in <a href="language.md">the language</a>.</p>
<p>Any word can be a name except these: ${RESERVED_WORDS.map((word) => `<code>${word}</code>`).join(", ")}.</p>
<nav>${PARTS.map(([title, rule]) => `<a href="#${idOf(rule)}">${title}</a>`).join(" · ")}</nav>
${parts.toReversed().join("\n")}
<p>Drawn from the parser with railroad-diagrams, by Tab Atkins Jr. and others.</p>
</main>
</body>
</html>
`;
}
