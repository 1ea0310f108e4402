/** Parses each statement on its own and puts the tree together, so that one mistake never hides another. */
import { isName, parse, spanOf, type Token } from "../../../grammar/index.js";
import { Reporter } from "../diagnostics/catalogue.js";
import { LIMITS } from "../limits.js";
import { reportMismatch, reportStray } from "./advice.js";
import { DECLARATION_FORMS } from "./forms.js";
import type { Level } from "./hints.js";
import { findIndentedProse } from "./indented-prose.js";
import { type Logical, layOut } from "./layout.js";
import { type Span, spanAt, spanning } from "./span.js";
import type {
  Block,
  Broken,
  Declaration,
  Line,
  Outline,
  Requirement,
  RulesFile,
  Statement,
  StatementOf,
} from "./tree.js";

/** With `examples: false`, each example is left with an empty body, unread. */
export function parseClauses(outline: Outline, reporter: Reporter, { examples = true } = {}): RulesFile {
  const { file } = outline;
  const read = (lines: readonly Line[], to: Reporter, mending = false): Declaration[] => {
    const reader = new StatementReader(file, to, examples);
    const roots = layOut(examples ? lines : withoutExampleBodies(lines), file, to, mending);
    return (mending ? reader.adopting(roots, true) : roots).map((one) => reader.declaration(one));
  };
  const clauses = outline.clauses.map((clause) => {
    const trial = new Reporter();
    const declarations = read(clause.lines, trial);
    if (!trial.failed) return { ...clause, declarations };
    const runs = findIndentedProse(clause);
    for (const run of runs) {
      const [first, last] = [run[0] as Line, run.at(-1) as Line];
      const span = spanning(
        spanAt(file, first.number, first.text.search(/\S/), 0),
        spanAt(file, last.number, 0, last.text.length),
      );
      reporter.report("indented-prose", span, { lines: run.length });
    }
    const prose = new Set(runs.flat());
    return {
      ...clause,
      declarations: read(
        clause.lines.filter((line) => !prose.has(line)),
        reporter,
        true,
      ),
    };
  });
  return { ...outline, clauses };
}

/** Drops the lines beneath each example's title, where their indentation alone shows them to be its body. */
function withoutExampleBodies(lines: readonly Line[]): Line[] {
  let indent: string | undefined;
  return lines.filter(({ text }) => {
    if (indent !== undefined && text.startsWith(indent) && /\s/.test(text.charAt(indent.length))) return false;
    if (!/^\s*#/.test(text)) indent = /^(\s+)example "[^"]*":$/.exec(text)?.[1];
    return true;
  });
}

interface Nodes {
  readonly declaration: Declaration;
  readonly statement: Statement;
  readonly requirement: Requirement;
}

const OPERATOR = /^(and|or|not|is|contains|mentions|mod|if|for|otherwise|to|ask|create|list|maybe|per|[-+*/%.[–−×])$/;

class StatementReader {
  private readonly file: string;
  private readonly reporter: Reporter;
  private readonly examples: boolean;
  private depth = 0;

  constructor(file: string, reporter: Reporter, examples: boolean) {
    this.examples = examples;
    this.file = file;
    this.reporter = reporter;
  }

  declaration(logical: Logical): Declaration {
    const { node, block } = this.read("declaration", logical);
    if (node === null) return this.broken(logical);
    if (node.kind !== "deck-rule") return "body" in node ? { ...node, body: this.block(block) } : node;
    const requirements = block.flatMap((line) => this.read("requirement", line).node ?? []);
    return { ...node, requirements: [...node.requirements, ...requirements] };
  }

  /** Gives a `:` with nothing beneath it the lines that follow, which were most likely meant as its block. */
  adopting(logicals: readonly Logical[], atTop: boolean): Logical[] {
    const kept: Logical[] = [];
    let parent: Logical | undefined;
    for (const logical of logicals) {
      const word = logical.lines[0]?.tokens[0]?.image ?? "";
      const last = logical.lines.at(-1)?.tokens.at(-1);
      const isOwn = atTop ? word !== "let" && Object.hasOwn(DECLARATION_FORMS, word) : word === "else";
      if (parent !== undefined && !isOwn) {
        const colon = parent.lines.at(-1)?.tokens.at(-1) as Token;
        if (parent.children.push(logical) === 1) this.reporter.report("empty-block", spanOf(this.file, colon), {});
        continue;
      }
      const opens = atTop ? isOwn : /^(if|else|for|while|together|expect)$/.test(word);
      parent = opens && last?.image === ":" && logical.children.length === 0 ? { ...logical, children: [] } : undefined;
      kept.push(parent ?? logical);
    }
    return kept;
  }

  private block(logicals: readonly Logical[]): Block {
    const [first] = logicals;
    if (first !== undefined && this.depth >= LIMITS.nesting) {
      this.tooLarge(this.spanOfLines(first), "blocks within blocks", LIMITS.nesting);
      return [];
    }
    const excess = logicals[LIMITS.block];
    if (excess !== undefined) {
      this.tooLarge(this.spanOfLines(excess), "statements in one block", LIMITS.block);
      return [];
    }
    this.depth++;
    const statements = this.adopting(logicals, false).map((logical): Statement => {
      const { node, block } = this.read("statement", logical);
      if (node === null) return this.broken(logical);
      return "body" in node ? { ...node, body: this.block(block) } : node;
    });
    this.depth--;
    return this.joinElses(statements);
  }

  /** Hangs each `else` on the `if` before it, working from the end so that an `else if` has its own already. */
  private joinElses(statements: readonly Statement[]): Block {
    const joined: Statement[] = [];
    let pending: StatementOf<"else"> | null = null;
    let branch: Block | null = null;
    let chain = 0;
    for (const statement of statements.toReversed()) {
      const takesElse =
        statement.kind === "if" ||
        statement.kind === "broken" ||
        (statement.kind === "else" && statement.test !== null);
      if (pending !== null && !takesElse) this.reporter.report("stray-else", pending.span, {});
      const otherwise: Block | null = takesElse ? branch : null;
      if (statement.kind === "else") {
        const { test, body, span } = statement;
        if (++chain === LIMITS.operators) this.tooLarge(span, "branches of one `if`", LIMITS.operators);
        pending = statement;
        branch = test === null || chain >= LIMITS.operators ? body : [{ kind: "if", test, body, otherwise, span }];
      } else {
        joined.push(statement.kind === "if" ? { ...statement, otherwise } : statement);
        [pending, branch, chain] = [null, null, 0];
      }
    }
    if (pending !== null) this.reporter.report("stray-else", pending.span, {});
    return joined.reverse();
  }

  /** The node that a statement's own tokens make, or null after a mistake, and the statements of its block. */
  private read<L extends Level>(level: L, logical: Logical): { node: Nodes[L] | null; block: readonly Logical[] } {
    const { file, reporter } = this;
    const failed = { node: null, block: [] };
    const unreadable = logical.lines.find(({ stray }) => stray !== null);
    if (unreadable !== undefined) {
      reportStray(unreadable, file, reporter);
      return failed;
    }
    const tokens = logical.lines.flatMap((line) => line.tokens);
    if (!this.isWithinLimits(tokens, logical)) return failed;
    const parsed = parse(level, file, tokens);
    if ("mismatch" in parsed) {
      reportMismatch(parsed.mismatch, tokens, level, file, reporter);
      return failed;
    }
    const last = tokens.at(-1) as Token;
    if (parsed.rest.length > 0) {
      const inline = { number: parsed.rest[0]?.startLine ?? 1, text: "", tokens: parsed.rest, stray: null };
      return { node: parsed.node as Nodes[L], block: [{ lines: [inline], children: logical.children }] };
    }
    if (last.image !== ":" && logical.children.length > 0)
      reportMismatch({ expected: "`:`", found: null }, tokens, level, file, reporter);
    const isUnread = !this.examples && tokens[0]?.image === "example";
    if (last.image === ":" && logical.children.length === 0 && !isUnread)
      reporter.report("empty-block", spanOf(file, last), {});
    return { node: parsed.node as Nodes[L], block: logical.children };
  }

  private isWithinLimits(tokens: readonly Token[], logical: Logical): boolean {
    let open = 0;
    let deepest = 0;
    // A comma ends an item, and only the operators on the way down to an item make the tree deep.
    const operators = [0];
    let most = 0;
    for (const { image } of tokens) {
      if (OPERATOR.test(image)) operators[open] = (operators[open] ?? 0) + 1;
      most = Math.max(
        most,
        operators.reduce((sum, count) => sum + count, 0),
      );
      if (image === "(" || image === "[") operators[++open] = 0;
      else if ((image === ")" || image === "]") && open > 0) operators.length = open--;
      else if (image === "," && open > 0) operators[open] = 0;
      deepest = Math.max(deepest, open);
      if (deepest > LIMITS.nesting || most > LIMITS.operators) break;
    }
    if (deepest > LIMITS.nesting) this.tooLarge(this.spanOfLines(logical), "brackets within brackets", LIMITS.nesting);
    else if (most > LIMITS.operators)
      this.tooLarge(this.spanOfLines(logical), "operators in a statement", LIMITS.operators);
    return deepest <= LIMITS.nesting && most <= LIMITS.operators;
  }

  private tooLarge(span: Span, what: string, limit: number): void {
    this.reporter.report("too-large", span, {
      what,
      limit,
      advice: "Give parts of it names of their own, with `let` or `event`.",
    });
  }

  /** Stands in for a statement with a mistake. Its block is still read, for mistakes of its own. */
  private broken(logical: Logical): Broken & { readonly span: Span } {
    const tokens = logical.lines.flatMap((line) => line.tokens);
    const holdsConditions = tokens.slice(0, 2).some(({ image }) => image === "require") || tokens[1]?.image === "for";
    if (!holdsConditions) this.block(logical.children);
    const declaring = tokens.slice(0, /^(kind|phases|add)$/.test(tokens[0]?.image ?? "") ? undefined : 7);
    return {
      kind: "broken",
      names: declaring.filter(isName).map(({ image }) => image),
      span: this.spanOfLines(logical),
    };
  }

  private spanOfLines({ lines: [line] }: Logical): Span {
    const start = Math.max(0, line?.text.search(/\S/) ?? 0);
    return spanAt(this.file, line?.number ?? 1, start, Math.max(1, (line?.text.length ?? 1) - start));
  }
}
