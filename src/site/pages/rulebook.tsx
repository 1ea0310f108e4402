/** A variant's rules as a page that needs no script. */
import type { VNode } from "preact";
import type { Book, BookClause, BookLayer } from "../../rulebook/book.js";
import { counted } from "../../text/plural.js";
import { anchorOf } from "../data.js";
import { Changes, ClauseLink } from "./changes.js";
import type { SiteVariant } from "./contents.js";
import { List } from "./list.js";
import { itemLinesIn, Prose, type Typesetting } from "./prose.js";
import { SharedCode } from "./shared-code.js";

interface Context {
  readonly variant: SiteVariant;
  /** The address of the official rules' history, where the site has it. */
  readonly official: string | null;
}

const pageOf = ({ layers }: Book): string => layers[0]?.id ?? "";

function linksIn(layer: BookLayer, { variant: { book, rules }, official }: Context): Typesetting {
  const at = layer.cites === null ? "" : `&at=${encodeURIComponent(layer.cites)}`;
  return {
    itemLines: itemLinesIn(rules.sources.find(({ id }) => id === layer.id)?.text ?? ""),
    rule: official === null ? undefined : (number) => `${official}#rule=${number}${at}`,
    label: (label) => {
      const clause = [layer, ...book.layers].flatMap(({ clauses }) => clauses).find((one) => one.label === label);
      return clause && `#${anchorOf(clause, pageOf(book))}`;
    },
  };
}

function ClauseBlock({ clause, links, book }: { clause: BookClause; links: Typesetting; book: Book }): VNode {
  const { number, label, text, statements, examples, repealedBy, changedBy, lists } = clause;
  const anchor = anchorOf(clause, pageOf(book));
  const offered = [statements && "Statements", examples.length > 0 && counted(examples.length, "example")];
  return (
    <div id={anchor} class={repealedBy ? "clause repealed" : "clause"}>
      <a class="number" id={(clause.variant === pageOf(book) && label) || undefined} href={`#${anchor}`}>
        {number}
      </a>
      <div>
        <Prose text={text} links={links} />
        {lists.map((list) => (
          <List key={list.title} list={list} />
        ))}
        {statements === "" && <span class="badge warn">Table rule</span>}
        {(repealedBy ? [repealedBy] : changedBy).map((by) => (
          <span key={by} class={repealedBy ? "badge bad" : "badge strong"}>
            {repealedBy ? "Repealed" : "Changed"} by <ClauseLink clause={by} book={book} />
          </span>
        ))}
        {offered.some(Boolean) && (
          <details class="statements">
            <summary>{offered.filter(Boolean).join(" and ")}</summary>
            {label && <p class="quiet">Other files call this clause [{label}].</p>}
            {statements && <SharedCode text={statements} />}
            {examples.map((example) => (
              <SharedCode key={example} text={example.text} />
            ))}
          </details>
        )}
      </div>
    </div>
  );
}

function Layer({ layer, context, level }: { layer: BookLayer; context: Context; level: "h2" | "h3" }): VNode {
  const links = linksIn(layer, context);
  const Heading = level;
  const clausesOf = (section: string | null): VNode[] =>
    layer.clauses
      .filter((clause) => clause.section === section)
      .map((clause) => <ClauseBlock key={clause.number} clause={clause} links={links} book={context.variant.book} />);
  return (
    <>
      {clausesOf(null)}
      {layer.sections.map(({ number, title, prose }) => (
        <section key={number}>
          <Heading
            class="section"
            id={`section-${anchorOf({ variant: layer.id, number }, pageOf(context.variant.book))}`}
          >
            <span class="number">{number}</span> {title}
          </Heading>
          <Prose text={prose} links={links} />
          {clausesOf(number)}
        </section>
      ))}
    </>
  );
}

export function Rulebook(context: Context): VNode {
  const [own, ...inherited] = context.variant.book.layers as [BookLayer, ...BookLayer[]];
  const { revision } = own;
  const hasTableRules = own.clauses.some(({ statements }) => statements === "");
  return (
    <article class="rulebook">
      {revision && (
        <p class="eyebrow">
          {[`Revision ${revision.number}`, revision.title, revision.date].filter(Boolean).join(" · ")}
        </p>
      )}
      <div class="lead">
        <Prose text={own.introduction} links={linksIn(own, context)} />
      </div>
      <Changes book={context.variant.book} figures={context.variant.figures} />
      {own.sections.length > 3 && (
        <nav aria-label="Sections" class="contents">
          {own.sections.map(({ number, title }) => (
            <a key={number} class="badge" href={`#section-${number}`}>
              {number}. {title}
            </a>
          ))}
        </nav>
      )}
      <Layer layer={own} context={context} level="h2" />
      {hasTableRules && <p class="quiet">The players keep a table rule themselves. The referee enforces the rest.</p>}
      {inherited.length > 0 && <h2 class="section">Inherited rules</h2>}
      {inherited.map((layer) => (
        <details key={layer.id} class="inherited" open={own.clauses.length === 0 && layer === inherited[0]}>
          <summary>
            {layer.name}{" "}
            <span class="quiet">
              {layer.revision && `Revision ${layer.revision.number} · `}
              {counted(layer.clauses.length, "clause")}
            </span>
          </summary>
          <span id={`rules-of-${layer.id}`} />
          <Prose text={layer.introduction} links={linksIn(layer, context)} />
          <Layer layer={layer} context={context} level="h3" />
        </details>
      ))}
    </article>
  );
}
