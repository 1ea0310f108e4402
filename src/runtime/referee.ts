/** One game, as a host drives it. */
import { availableActions } from "./available.js";
import { Callbacks } from "./callbacks.js";
import type { CardSource } from "./card-source.js";
import { cardsInPlay } from "./cards-on-day.js";
import { keyFor } from "./chance.js";
import { changesBetween, pictureOf } from "./changes.js";
import { mismatch } from "./decode.js";
import { asArgument } from "./encode.js";
import { malformed, quoted, Refused } from "./errors.js";
import { type Decide, readRecorded } from "./host.js";
import type { Trust } from "./hosted.js";
import { LIMITS } from "./limits.js";
import { isRecord, type State } from "./model.js";
import { resuming, SET_UP } from "./moves.js";
import type { AvailableAction, Change, Input, Json, LogEntry, Question, Refusal, Reply, View } from "./protocol.js";
import { actingPlayer, type Call, readCall, readPicks, readSeat } from "./requests.js";
import type { Interjection, OpenQuestion } from "./run.js";
import { type Past, type Save, writeSave } from "./saves.js";
import { seatOf } from "./seat.js";
import { type Onlooker, Sight } from "./secrets.js";
import type { Service } from "./service.js";
import { checkKeys, orError } from "./setup.js";
import { restoreSnapshot } from "./snapshot.js";
import { layTable, type Table } from "./table.js";
import { type Explain, type Origin, Timeline } from "./timeline.js";
import { logFor, questionFor, refusalFor, viewOf } from "./view.js";
import { subject } from "./wording.js";

/** A seat, or a spectator, who sees what every seat sees. */
export type Viewer = number | "public";

export interface Sender {
  /** Accept only this seat's own requests, and reply with only what it may see. */
  readonly as?: number;
  /** Accept any request, but reply with only what this viewer may see. */
  readonly viewer?: Viewer;
}

/** Wherever a viewer may be left out, the answer is the referee's, who sees everything. */
export interface Game<Request = unknown, GameView = View> {
  /** Applies a request whole, or refuses it and changes nothing. A list of actions happens at the same moment. */
  apply(request: Input<Request>, sender?: Sender): Reply;
  /** Whether `apply` would accept it. Nothing changes, and the log is empty, as it could tell the future. */
  check(request: Input<Request>, sender?: Sender): Reply;
  available(seat: number): readonly AvailableAction[];
  /** Takes back the latest request or answer. That is the referee's to do, so it is refused `as` a seat. */
  undo(sender?: Sender): Reply;
  view(viewer?: Viewer): GameView;
  question(viewer?: Viewer): Question | null;
  /** The reply to the start of the game or to the latest accepted request, to pass on to another seat. */
  latest(viewer?: Viewer): Reply;
  /** The whole log so far. */
  log(viewer?: Viewer): readonly LogEntry[];
  /** Plain JSON. It holds every secret. */
  save(): Save;
}

/** A sender that cannot be read must not pass for the referee, who may do and see everything. */
function viewerOf(sender: Sender | undefined): Viewer | undefined {
  if (sender === undefined) return undefined;
  return orError("bad-setup", () => {
    checkKeys(sender, "The sender", ["as", "viewer"]);
    for (const [key, seat] of Object.entries(sender)) {
      if (key === "viewer" && seat === "public") continue;
      if (typeof seat !== "number") throw mismatch(`The sender's "${key}"`, "a seat", seat);
    }
    return sender.as ?? sender.viewer;
  });
}

const explainToReferee: Explain<Refusal> = (refused, game) => refusalFor(new Sight(game, null, game.$.run), refused);

function originOf(table: Table, key: Int32Array, past: Past | null): Origin {
  if (past === null) return { lay: () => layTable(table, key), first: SET_UP };
  const { handover } = past;
  const log = handover === null ? [] : [{ event: "rules-changed", clause: null, args: { from: handover.from } }];
  return { lay: () => restoreSnapshot(table, key, past.state), first: resuming(log) };
}

export class Referee implements Game {
  readonly timeline: Timeline;
  private readonly seed: string;
  private readonly cards: CardSource | undefined;
  private readonly past: Past | null;
  private readonly trust: Trust;
  private readonly callbacks: Callbacks;

  /** With a `past`, the game starts from that state, and not from set-up. */
  constructor(table: Table, seed: string, cards: CardSource | undefined, past: Past | null = null, service?: Service) {
    this.trust = service?.trust ?? "players";
    this.callbacks = service?.callbacks ?? new Callbacks(table.rules);
    const { decide } = this.callbacks;
    const inSetUp = service?.recorded === undefined ? decide : service.recorded;
    this.cards = cardsInPlay(cards, table);
    const withCards = this.cards === undefined ? table : { ...table, cards: this.cards };
    this.timeline = new Timeline(table, originOf(withCards, keyFor(seed), past), inSetUp);
    this.timeline.decide = decide;
    this.past = past;
    this.seed = seed;
  }

  apply(request: unknown, sender?: Sender): Reply {
    this.callbacks.mayPlay();
    const viewer = viewerOf(sender);
    const error =
      this.callbacks.listeners.length === 0
        ? this.submit(request, sender, this.cards)
        : this.announced(request, sender);
    return error === null ? this.latest(viewer) : { ok: false, error, question: this.question(viewer) };
  }

  check(request: unknown, sender?: Sender): Reply {
    this.callbacks.mayPlay();
    const viewer = viewerOf(sender);
    const error = this.timeline.tentatively(() => this.submit(request, sender, this.cards));
    const question = this.question(viewer);
    return error === null ? { ok: true, log: [], question } : { ok: false, error, question };
  }

  available(seat: number): readonly AvailableAction[] {
    this.callbacks.mayPlay();
    const { timeline } = this;
    const player = orError("bad-setup", () => readSeat(timeline.game, seat, "The player"));
    const actions = timeline.tentatively((back) =>
      availableActions(timeline.game, player, (request) => {
        const error = this.decidedBy(null, () => this.submit(request, { as: seat }, undefined));
        back();
        return error === null;
      }),
    );
    return timeline.open?.player.seat === seat ? [{ action: "answer", parameters: [] }, ...actions] : actions;
  }

  undo(sender?: Sender): Reply {
    this.callbacks.mayPlay();
    const viewer = viewerOf(sender);
    this.onlooker(viewer);
    if (sender?.as === undefined && this.timeline.undo()) return this.latest(viewer);
    const since = this.past?.handover ? " since this game went over to changed rules" : "";
    const error: Refusal =
      sender?.as === undefined
        ? { code: "nothing-to-undo", message: `There is nothing to undo${since}.`, clause: null }
        : { code: "not-yours", message: "Only the referee can take a request back.", clause: null };
    return { ok: false, error, question: this.question(viewer) };
  }

  view(viewer?: Viewer): View {
    this.callbacks.mayRead();
    return orError("bad-setup", () => viewOf(this.timeline.game, this.onlooker(viewer)));
  }

  question(viewer?: Viewer): Question | null {
    this.callbacks.mayRead();
    const { open } = this.timeline;
    return open === null ? null : questionFor(this.sight(viewer), open);
  }

  latest(viewer?: Viewer): Reply {
    const question = this.question(viewer);
    const news = this.timeline.news();
    return { ok: true, log: viewer === undefined ? news : logFor(this.sight(viewer), news), question };
  }

  log(viewer?: Viewer): readonly LogEntry[] {
    this.callbacks.mayRead();
    const logs: (readonly LogEntry[])[] = [];
    this.timeline.replay((game) => {
      logs.push(logFor(new Sight(game, this.onlooker(viewer, game), game.$.run), game.$.run.log));
    });
    return logs.flat();
  }

  changes(viewer?: Viewer): readonly Change[] {
    this.callbacks.mayRead();
    const [before, after] = this.timeline.beforeAndAfter((game, journal) => ({
      seen: pictureOf(game, this.onlooker(viewer, game)),
      journal,
    }));
    return changesBetween(this.timeline.table.rules, this.onlooker(viewer), before, after);
  }

  on(event: unknown, listener: unknown): () => void {
    return orError("bad-setup", () => this.callbacks.listen(event, listener));
  }

  seat(seat: unknown): object {
    return seatOf(this, orError("bad-setup", () => readSeat(this.timeline.game, seat, "The seat")).seat);
  }

  get exact(): this {
    return this;
  }

  save(): Save {
    const question = this.question();
    const save = writeSave(this.timeline, this.seed, question, this.past);
    return this.trust === "host" ? { ...save, trust: this.trust } : save;
  }

  /** Applies an input of a save, as the host then decided it, and gives its refusal if it meets one. */
  replay(recorded: unknown): Refusal | null {
    const { input, decide } = readRecorded(recorded);
    return this.decidedBy(decide, () => this.submit(input, undefined, undefined, false));
  }

  /** Applies an input, and gives its refusal if it met one. */
  submit(input: unknown, sender: Sender | undefined, cards: CardSource | undefined, fresh = true): Refusal | null {
    const { timeline } = this;
    const seat = sender?.as ?? null;
    const viewer = sender?.as ?? sender?.viewer;
    const explain = viewer === undefined ? explainToReferee : this.explainingTo(viewer);
    try {
      if (timeline.open !== null) return this.resume(this.interjection(input, timeline.open, seat), explain);
      if (timeline.game.$.winners !== null) throw new Refused("game-over", "The game is over.");
      const calls = Array.isArray(input) ? this.readBatch(input, seat, cards) : [this.read(input, seat, cards)];
      return timeline.play(calls, seat, explain, fresh);
    } catch (thrown) {
      if (thrown instanceof Refused) return explain(thrown, timeline.game);
      throw thrown;
    }
  }

  /** Throws at once if there is no such viewer. */
  private explainingTo(viewer: Viewer): Explain<Refusal> {
    this.onlooker(viewer);
    return (refused, game) => refusalFor(new Sight(game, this.onlooker(viewer, game), game.$.run), refused);
  }

  private read(request: unknown, seat: number | null, cards: CardSource | undefined): Call {
    const call = readCall(this.timeline.table.rules, request, cards);
    if (seat === null || this.trust === "players" || !call.action.reported) return call;
    const why = `${call.action.name} reports what a card does, so only the host may send it.`;
    throw new Refused("host-only", why, call.action.rule.clause);
  }

  private readBatch(requests: readonly unknown[], seat: number | null, cards: CardSource | undefined): Call[] {
    if (requests.length < 1 || requests.length > LIMITS.batch)
      throw malformed(`Send 1 to ${LIMITS.batch} actions together.`);
    return Array.from(requests, (request) => this.read(request, seat, cards));
  }

  private resume(interjection: Interjection, explain: Explain<Refusal>): Refusal | null {
    return this.timeline.resume(interjection, explain, (concession) => this.read(concession, null, undefined));
  }

  private interjection(sent: unknown, open: OpenQuestion, seat: number | null): Interjection {
    const { game } = this.timeline;
    const input = Array.isArray(sent) && sent.length === 1 ? sent[0] : sent;
    const waiting = `${subject(open.player)} must first answer the open question.`;
    if (!isRecord(input) || (input["action"] !== "answer" && input["action"] !== "concede")) {
      if (!Array.isArray(input)) readCall(game.$.rules, input, undefined);
      throw new Refused("question-open", waiting);
    }
    const { action } = input;
    const stray = Object.keys(input).find((key) => key !== "action" && key !== "player" && key !== "value");
    if (stray !== undefined) throw malformed(`${action} has no ${quoted(stray)}.`);
    const player = actingPlayer(
      game,
      action,
      input["player"],
      "player",
      seat === null ? null : readSeat(game, seat, "The sender"),
    );
    if (action === "concede") return { input: { action, player: player.seat }, conceding: player.seat };
    if (player !== open.player) throw new Refused("not-yours", waiting);
    const picks = readPicks(game, open, input["value"]);
    const values = picks.map((at) => asArgument(open.choices[at]));
    const value: Json = open.kind === "yes/no" || open.kind === "one" ? (values[0] ?? null) : values;
    return { input: { action, player: player.seat, value }, picks };
  }

  /** Runs `work` with another in the host's place, or with none. */
  private decidedBy<T>(decide: Decide | null, work: () => T): T {
    this.timeline.decide = decide;
    try {
      return work();
    } finally {
      this.timeline.decide = this.callbacks.decide;
    }
  }

  /** Applies an input and tells the listeners. If one of them fails, the input is taken back. */
  private announced(input: unknown, sender: Sender | undefined): Refusal | null {
    const takeBack = this.timeline.bookmark();
    const refusal = this.submit(input, sender, this.cards);
    try {
      if (refusal === null) this.callbacks.announce(this.timeline.news());
      return refusal;
    } catch (thrown) {
      takeBack();
      if (thrown instanceof Refused) return refusalFor(this.sight(sender?.as ?? sender?.viewer), thrown);
      throw thrown;
    }
  }

  private onlooker(viewer: Viewer | undefined, game: State = this.timeline.game): Onlooker {
    if (viewer === undefined) return null;
    if (viewer === "public") return viewer;
    return orError("bad-setup", () => readSeat(game, viewer, "The viewer"));
  }

  private sight(viewer: Viewer | undefined): Sight {
    return new Sight(this.timeline.game, this.onlooker(viewer), this.timeline.run);
  }
}
