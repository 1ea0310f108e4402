/** Parses each statement on its own and puts the tree together, so that one mistake never hides another. */
import { isName, parse, spanOf, type Token } from "../../../grammar/index.js";
import type { Reporter } from "../diagnostics/catalogue.js";
import { LIMITS } from "../limits.js";
import { type Level, reportMismatch, reportStray } from "./advice.js";
import { type Logical, layOut } from "./layout.js";
import { type Span, spanAt } from "./span.js";
import type { Block, Broken, Declaration, Outline, Requirement, RulesFile, Statement, StatementOf } from "./tree.js";

export function parseClauses(outline: Outline, reporter: Reporter): RulesFile {
  const reader = new StatementReader(outline.file, reporter);
  const clauses = outline.clauses.map((clause) => ({
    ...clause,
    declarations: layOut(clause.lines, outline.file, reporter).map((logical) => reader.declaration(logical)),
  }));
  return { ...outline, clauses };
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
  private depth = 0;

  constructor(file: string, reporter: Reporter) {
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

  private block(logicals: readonly Logical[]): Block {
    const [first] = logicals;
    if (first !== undefined && this.depth >= LIMITS.nesting) {
      this.tooLarge(this.spanOfLines(first), "blocks within blocks", LIMITS.nesting);
      return [];
    }
    this.depth++;
    const statements = logicals.map((logical): Statement => {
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
    if (last.image === ":" && logical.children.length === 0) reporter.report("empty-block", spanOf(file, last), {});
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
