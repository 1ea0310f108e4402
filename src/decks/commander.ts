import type { CardFacts } from "../runtime/card-facts.js";
import { type DeckList, shown, total } from "./deck-list.js";
import { type Assembly, accepts, cardsIn, type DeckShape, fullSize, type Placed, partOf } from "./deck-shape.js";
import { sectionOf } from "./headings.js";

/** Two commanders, each with a signature spell, and a companion. */
const LARGEST_COMMAND_ZONE = 5;
/** Comparing every legend with every card is quick up to this many lines. */
const LONGEST_GUESSED_LIST = 250;

/** Cards that stand together, each with the part that it would go to. */
type Seating = ReadonlyMap<Placed, string>;

/** One place to look, in words, and what it offers. */
type Choice = readonly [where: string, seating: Seating | undefined];

/**
 * Fills `commander`, and the parts that lists put beside it, in a variant that has one. A card that the list sets
 * apart is taken even if it may not lead, when the deck is otherwise short: the variant's rule then gives the cause.
 */
export function findCommander(assembly: Assembly, list: DeckList): void {
  const { shape, notes } = assembly;
  const marked = cardsIn(assembly, "commander");
  const main = cardsIn(assembly, "main");
  if (marked[0] !== undefined) {
    const seating = seat(marked, shape);
    // Two legends under the heading may both be meant to lead, unless the deck is full without the companion.
    const isOver = total(main) + total(marked) > fullSize(shape, total(main));
    for (const [card, part] of seating ?? []) if (part !== "companion" || isOver) card.part = part;
    announce(assembly, marked, "as the list marks");
    return;
  }
  const sideboard = cardsIn(assembly, "sideboard");
  const guessed = list.sideboardGuessed === true;
  const missing = (group: readonly Placed[]): number => {
    const rest = total(main) - total(group.filter((card) => card.part === "main"));
    return fullSize(shape, rest) - rest;
  };
  const apart = groupsApart(main, sideboard, guessed);
  const eachApart = (choose: (group: readonly Placed[]) => Seating | undefined): Choice[] =>
    apart.map(([where, group]) => [where, choose(group)]);
  // Beside a full deck, a legend in the sideboard is the commander only if the deck shows no better one.
  const overfull = eachApart((group) => seat(group, shape));
  const hasRival = overfull.some(([, seating]) => seating !== undefined);
  const edges = atEdges(main, shape).filter((edge) => !hasRival || edge.outside === 0);
  const completing = (group: readonly Placed[]): Seating | undefined => {
    const seating = seat(group, shape);
    const inDeck = [...(seating?.values() ?? [])].filter((part) => part !== "companion");
    return inDeck.length === missing(group) ? seating : undefined;
  };
  const choices: Choice[] = [
    ...eachApart(completing),
    ...eachApart((group) => (guessed || missing(group) > 0 ? seat(group, shape) : undefined)),
    ["from the sideboard", amongSideboard(sideboard, missing([]), shape)],
    ...eachApart((group) => fillingUp(group, missing(group), shape)),
    ...edges.map(({ where, seating }): Choice => [where, seating]),
    ["as the deck's name suggests", namedInTitle(main, list, shape)],
    ...overfull,
  ];
  const [where, seating] = choices.find((choice) => choice[1] !== undefined) ?? [];
  if (where !== undefined && seating !== undefined) {
    for (const [card, part] of seating) card.part = part;
    announce(assembly, [...seating.keys()], where);
    return;
  }
  notes.push({
    code: "commander-missing",
    message: 'The list marks no commander; put "Commander" on a line above it.',
  });
}

/** The places where programs and people set a commander apart without saying so, the likeliest first. */
function groupsApart(
  main: readonly Placed[],
  sideboard: readonly Placed[],
  guessed: boolean,
): (readonly [string, readonly Placed[]])[] {
  const groupOf = (cards: readonly Placed[], at: number): readonly Placed[] => {
    const group = cards.filter((card) => card.entry.group === cards.at(at)?.entry.group);
    const heading = group[0]?.entry.heading;
    const isCategory = heading !== undefined && sectionOf(heading) === undefined;
    return group.length < cards.length && !isCategory ? group : [];
  };
  const groups = [
    [guessed ? "from the end of the list" : "from the sideboard", sideboard],
    ["from the end of the list", groupOf(sideboard, -1)],
    ["from the end of the list", groupOf(main, -1)],
    ["from the top of the list", groupOf(main, 0)],
  ] as const;
  return groups.filter(([, group]) => group.length > 0 && total(group) <= LARGEST_COMMAND_ZONE);
}

/** Shares a group among the commander, its companion and its signature spell, if every card has a place. */
function seat(group: readonly Placed[], shape: DeckShape): Seating | undefined {
  const leaders = group.filter((card) => mayLead(card, shape) || !card.known);
  const companion = group.findLast(
    (card) => accepts(shape, "companion", card) && leaders.some((other) => other !== card),
  );
  const seating = new Map<Placed, string>();
  for (const card of group) {
    if (card.count > 1) return undefined;
    if (card === companion) seating.set(card, "companion");
    else if (leaders.includes(card)) seating.set(card, "commander");
    else if (isSignatureSpell(card, shape)) seating.set(card, "signature_spell");
    else return undefined;
  }
  const commanders = [...seating.values()].filter((part) => part === "commander").length;
  return commanders === 1 || commanders === 2 ? seating : undefined;
}

/** One or two cards set apart that bring the deck to its size, whatever they are. */
function fillingUp(group: readonly Placed[], missing: number, shape: DeckShape): Seating | undefined {
  if (total(group) !== missing || missing > 2 || group.length !== missing) return undefined;
  const spell = missing === 2 ? group.findLast((card) => isSignatureSpell(card, shape)) : undefined;
  return new Map(group.map((card) => [card, card === spell ? "signature_spell" : "commander"]));
}

/** A longer sideboard holds the commanders if it has just as many as the deck lacks, or starts or ends with them. */
function amongSideboard(sideboard: readonly Placed[], missing: number, shape: DeckShape): Seating | undefined {
  if (missing !== 1 && missing !== 2) return undefined;
  const leaders = sideboard.filter((card) => mayLead(card, shape));
  return [leaders, sideboard.slice(0, missing), sideboard.slice(-missing)]
    .filter((group) => group.length === missing && group.every((card) => card.known))
    .map((group) => seat(group, shape))
    .find((seating) => seating !== undefined);
}

interface Edge {
  readonly where: string;
  readonly seating: Seating;
  /** How many of the list's cards have a colour that these commanders lack. */
  readonly outside: number;
}

/** The first and last lines of an unbroken list, if they could lead; first the end whose colours cover more of it. */
function atEdges(main: readonly Placed[], shape: DeckShape): Edge[] {
  if (partOf(shape, "commander")?.accepts === undefined) return [];
  const names = main.map(({ card }) => card.name.toLowerCase().replace(/[^a-z]/g, ""));
  const descents = names.flatMap((name, at) => (name < (names[at - 1] ?? "") ? [at] : []));
  // Programs differ over punctuation, so a few names out of order still make an alphabetical list.
  const isSorted = main.length >= 20 && descents.length <= main.length / 10;
  const outsideOf = (group: readonly Placed[]): number => {
    const colors = group.flatMap(({ card }) => words(card, "color_identity"));
    return main.filter(({ card }) => words(card, "color_identity").some((color) => !colors.includes(color))).length;
  };
  const edges = [main.slice(0, 2), main.slice(-2).reverse()].flatMap(([first, second], end): Edge[] => {
    const group = first === undefined ? [] : edgeGroup(first, second, shape);
    const seating = group.length < main.length ? seat(group, shape) : undefined;
    if (seating === undefined) return [];
    const outside = outsideOf(group);
    // The alphabet alone may have put a legend there, so it counts only if no other could lead this deck.
    const isChance = isSorted && !descents.includes(end === 0 ? group.length : main.length - group.length);
    const couldLead = (card: Placed): boolean => !seating.has(card) && mayLead(card, shape) && outsideOf([card]) === 0;
    if (isChance && (outside > 0 || main.length > LONGEST_GUESSED_LIST || main.some(couldLead))) return [];
    return [{ where: end === 0 ? "from the top of the list" : "from the end of the list", seating, outside }];
  });
  return edges.sort((a, b) => a.outside - b.outside);
}

/** The one card that may lead and whose short name is in the deck's title, as Lathril is in "Lathril Elves". */
function namedInTitle(main: readonly Placed[], list: DeckList, shape: DeckShape): Seating | undefined {
  if (partOf(shape, "commander")?.accepts === undefined) return undefined;
  const spaced = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}]+/gu, " ")
      .trim()} `;
  const title = spaced(list.fields.find((field) => /^name$/i.test(field.name))?.value.slice(0, 200) ?? "");
  const named = main.filter(
    (card) => mayLead(card, shape) && title.includes(spaced(card.card.name.split(/,| the /)[0] ?? "")),
  );
  return named.length === 1 ? seat(named, shape) : undefined;
}

function edgeGroup(first: Placed, second: Placed | undefined, shape: DeckShape): readonly Placed[] {
  const leads = mayLead(first, shape);
  if (second === undefined) return leads ? [first] : [];
  const isPair = leads
    ? isSignatureSpell(second, shape) || (mayLead(second, shape) && lookPaired(first.card, second.card))
    : mayLead(second, shape) && isSignatureSpell(first, shape);
  if (isPair) return [first, second];
  return leads ? [first] : [];
}

/** Whether two neighbours are likely a pair. This only reads the list; the variant decides whether they may pair. */
function lookPaired(a: CardFacts, b: CardFacts): boolean {
  const isPartner = (card: CardFacts): boolean => Boolean(card.has_partner || card.partner_label || card.partner_with);
  const fit = (one: CardFacts, other: CardFacts): boolean =>
    (isPartner(one) && isPartner(other)) ||
    (one.chooses_background === true && words(other, "subtypes").includes("Background")) ||
    (one.is_doctors_companion === true && words(other, "subtypes").includes("Doctor"));
  return fit(a, b) || fit(b, a);
}

function words(card: CardFacts, fact: string): string[] {
  const value = card[fact];
  return Array.isArray(value) ? value.map(String) : [];
}

/** A variant that does not say what may lead leaves it to the list. */
const mayLead = (card: Placed, shape: DeckShape): boolean =>
  card.known && (partOf(shape, "commander")?.accepts?.(card.card) ?? true);

function isSignatureSpell({ card, known }: Placed, shape: DeckShape): boolean {
  const part = partOf(shape, "signature_spell");
  if (part === undefined || !known) return false;
  return part.accepts?.(card) ?? words(card, "types").some((type) => /^(?:instant|sorcery)$/i.test(type));
}

function announce({ notes }: Assembly, cards: readonly Placed[], where: string): void {
  const roles = ["commander", "signature_spell", "companion"].flatMap((part) => {
    const names = cards.filter((card) => card.part === part).map(({ card }) => shown(card.name));
    const role = `${part.replace("_", " ")}${names.length > 1 ? "s" : ""}`;
    return names.length === 0 ? [] : [`${names.slice(0, LARGEST_COMMAND_ZONE).join(" and ")} as ${role}`];
  });
  const line = Math.min(...cards.map(({ entry }) => entry.line));
  notes.push({ code: "commander-taken", message: `Took ${roles.join(" and ")}, ${where}.`, line });
}
