/** The deck check: a form, and the verdict that follows it. A variant's page and the playground both show it. */
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { MAX_DECK_BYTES, readDeck } from "../../decks/index.js";
import type { Runnable } from "../../loader/instantiate.js";
import { instantiate, rulebookOf } from "../../loader/instantiate.js";
import { spaced } from "../../play/log-text.js";
import { anchorOf } from "../data.js";
import { textIn } from "../ui/file-button.js";
import { useOutcome } from "../ui/load.js";
import { loadCards } from "../ui/load-cards.js";
import { Pending, Problem } from "../ui/notices.js";
import { rulesOnDay } from "../ui/rules-on-day.js";
import { Settings, without } from "../ui/settings.js";
import { messageOf } from "../ui/words.js";
import { type Enter, useEntered } from "./entered.js";
import { judge, overridden, tableOf } from "./findings.js";
import { ListField, replacing, selectLine } from "./list-field.js";
import { type Controls, capitalised } from "./problems.js";
import { OwnerField, ownersOf, TableOptions } from "./table-fields.js";
import { gistOf, Verdict } from "./verdict.js";

interface Props {
  readonly runnable: Runnable;
  /** The address of the card pack. */
  readonly cards: string;
  /** The name under which the browser keeps what is entered. */
  readonly keptAs: string;
  /** The address of the page that has these rules' clauses. */
  readonly rulebook?: string | undefined;
  /** The day whose lists and card pool judge the deck. Empty for today, or the first day of rules that are to come. */
  readonly at: string;
  readonly isEdited?: boolean;
  /** Given while `runnable` is not yet, or cannot be, that of the rules which were asked for. */
  readonly unready?: { readonly error?: string } | undefined;
  /** The fields that pick the day and the rules. */
  readonly children: ComponentChildren;
}

export function DeckCheck(props: Props): VNode {
  const { runnable, cards: pack, keptAs, rulebook, unready } = props;
  const engine = useMemo(() => instantiate(runnable), [runnable]);
  const { at, about, error: dayError } = useMemo(() => rulesOnDay(engine, props.at), [engine, props.at]);
  const { value: cards, error: cardsError } = useOutcome(() => loadCards(pack), [pack]);
  const [entered, keep, isKept] = useEntered(keptAs);
  const [refusal, setRefusal] = useState<string | null>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const verdict = useRef<HTMLElement>(null);
  const enter: Enter = (change) => {
    keep(change);
    setRefusal(null);
  };

  const table = tableOf(about, entered, at);
  const bySeat = useMemo(() => rulebookOf(runnable).deckRulesReadSeat === true, [runnable]);
  const owners = useMemo(() => {
    try {
      return ownersOf(engine.about(table), bySeat);
    } catch {
      // The verdict says what is wrong with the table.
      return ownersOf(about, bySeat);
    }
  }, [about, entered.options, entered.players]);
  const owner = owners.find((one) => String(one) === entered.owner) ?? owners[0];
  const judged = useOutcome(async () => {
    if (cards === undefined || entered.text.trim() === "") return undefined;
    return judge(engine, { ...table, cards, ...(owner !== undefined && { for: owner }) }, entered);
  }, [about, cards, entered]);
  const error =
    refusal ?? (unready ? unready.error : (dayError ?? cardsError ?? (judged.error && capitalised(judged.error))));
  const findings = error || unready ? undefined : judged.value;

  /** A file that is no deck is refused before it replaces what was typed. */
  const openFile = async (file: File): Promise<void> => {
    try {
      const bytes = new Uint8Array(await file.slice(0, MAX_DECK_BYTES + 1).arrayBuffer());
      await readDeck(bytes, { fileName: file.name });
      enter(replacing(entered, await textIn(file), file.name));
    } catch (thrown) {
      setRefusal(`${file.name}: ${messageOf(thrown)}`);
    }
  };
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (file === undefined) return;
    event.preventDefault();
    void openFile(file);
  };
  const admitFiles = (event: DragEvent): void =>
    void (event.dataTransfer?.types.includes("Files") && event.preventDefault());

  const controls: Controls = {
    hrefOf: (clause) => rulebook && `${rulebook}#${anchorOf(clause, about.id)}`,
    lineOf: (card) => findings?.lines.get(card),
    showLine: (line) => area.current && selectLine(area.current, line),
    allowed: entered.allowed,
    onAllow: (allowed) => enter({ allowed }),
  };
  const [tone, gist] = error ? ["bad", error] : findings ? gistOf(findings.deck) : [];
  return (
    <section class="deck-check" aria-label="Deck check" onDragOver={admitFiles} onDrop={drop}>
      <div class="panel">
        <OwnerField owners={owners} entered={entered} enter={enter} />
        <ListField entered={entered} enter={enter} onFile={openFile} area={area} />
        <Settings
          settings={typeof owner === "string" ? [] : about.deckFields}
          typed={entered.fields}
          given={findings?.listed}
          onChange={(fields) => enter({ fields, allowed: [] })}
          cards={cards}
        />
        {props.children}
        <TableOptions about={about} cards={cards} entered={entered} enter={enter} />
        {isKept ? (
          <small>The list is checked and kept on this device, and sent nowhere.</small>
        ) : (
          <Problem>This browser cannot keep the list, so a reload would lose it.</Problem>
        )}
        {/* On a phone the verdict is below the form, so its gist stays in sight and leads there. */}
        {gist && (
          <button type="button" class={`notice gist ${tone}`} onClick={() => verdict.current?.scrollIntoView()}>
            {gist}
          </button>
        )}
      </div>
      <section ref={verdict} aria-label="Verdict">
        {error ? (
          <>
            <Problem>{error}</Problem>
            {refusal && entered.text.trim() !== "" && (
              <button type="button" onClick={() => setRefusal(null)}>
                Go back to the list that was here
              </button>
            )}
          </>
        ) : cards === undefined || unready ? (
          <Pending error={undefined} what={unready ? "the rules" : "the card data"} />
        ) : findings === undefined ? (
          <p class="placeholder">The verdict will appear here, with the clause behind each problem.</p>
        ) : (
          <Verdict findings={findings} controls={controls} isEdited={props.isEdited}>
            {overridden(entered.fields, findings.listed).map((name) => (
              <p key={name} class="notice warn overridden">
                The list gives its {spaced(name)} as {findings.listed.get(name)}, but was checked with{" "}
                {entered.fields.get(name)}, as entered here.
                <button type="button" onClick={() => enter({ fields: without(entered.fields, name), allowed: [] })}>
                  Use the list's
                </button>
              </p>
            ))}
          </Verdict>
        )}
      </section>
    </section>
  );
}
