/** What the standing checks read, as bits, so that each is tested again only when some of that has changed. */
import type { Checked } from "../check/check.js";
import type { Reads } from "../check/dependencies.js";
import type { Essentials, Field, StandingCheck } from "../check/program.js";
import { expressions, inBindings } from "../check/walk.js";
import * as ir from "./build.js";

/** The runtime has the three lowest bits. Fields that are too many for the rest share them, which costs only time. */
const FIRST_BIT = 3;
const BITS = 27;
const TABLE = "watch";

function namesOf(fields: Iterable<Field>): string[] {
  return [...new Set([...fields].flatMap(({ name, isZone }) => (isZone ? [] : name)))];
}

function bitsOf(fields: Iterable<Field>): ir.Expr[] {
  return namesOf(fields).map((name) => ir.member(ir.name(TABLE), name));
}

export class Rechecks {
  /** Whether any check reads the phase or the step. */
  readonly step: boolean;
  /** Whether any reads where cards are. */
  readonly places: boolean;
  private readonly byCheck: ReadonlyMap<StandingCheck, Reads>;
  private readonly lost: Field;
  private readonly fields: ReadonlySet<Field>;

  constructor({ program, dependencies }: Checked, checks: readonly StandingCheck[]) {
    // A condition may ask any zone how many slots it has.
    const slots = program.fields.flatMap((field) => expressions(field.slots));
    const { lost } = program.essentials as Essentials;
    const readsOf = ({ when, bindings }: StandingCheck): Reads => {
      const reads = dependencies.of(expressions(when, inBindings(bindings), slots));
      // Who stands in for the owner of a card of the table depends on who has left.
      return reads.places && program.tableDecks.length > 0
        ? { ...reads, fields: new Set(reads.fields).add(lost) }
        : reads;
    };
    this.byCheck = new Map(checks.map((check) => [check, readsOf(check)]));
    const reads = [...this.byCheck.values()];
    // The runtime itself reads who has left, at the end of each round.
    this.lost = lost;
    this.fields = new Set([lost, ...reads.flatMap(({ fields }) => [...fields])]);
    this.step = reads.some(({ step }) => step);
    this.places = reads.some(({ places }) => places);
  }

  table(): ir.Constant {
    const others = namesOf(this.fields).filter((name) => name !== this.lost.name);
    const bits: ir.Entry[] = [
      [this.lost.name, ir.member(ir.RUNTIME, "LEFT")],
      ...others.map((name, at): ir.Entry => [name, ir.infix(1, "<<", FIRST_BIT + (at % BITS))]),
    ];
    const doc = "A bit for each field that some standing check reads.";
    return { kind: "constant", name: TABLE, doc, value: ir.object(bits) };
  }

  readBy(check: StandingCheck): ir.Expr {
    const { fields, places } = this.byCheck.get(check) as Reads;
    const bits = [...bitsOf(fields), ...(places ? [ir.member(ir.RUNTIME, "PLACES")] : [])];
    return bits.length === 0 ? ir.literal(0) : ir.chain("|", bits);
  }

  /** The bits of these fields, or null if no check reads any of them. */
  changedBy(set: readonly Field[]): ir.Expr | null {
    const bits = bitsOf(set.filter((field) => this.fields.has(field)));
    return bits.length === 0 ? null : ir.chain("|", bits);
  }
}
