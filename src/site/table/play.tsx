import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../runtime/index.js";
import { Board } from "./board.js";
import { Log, News } from "./log.js";
import { QuestionDialog } from "./question.js";
import { type Referee, RefereeContext, type Sheet } from "./referee.js";
import type { Session } from "./session.js";
import { Refused, SheetDialog } from "./sheets.js";
import { TurnBar } from "./turn-bar.js";

interface Props {
  readonly session: Session;
  readonly cards: string | null;
  readonly onMove: () => void;
  readonly onAgain: () => void;
  /** Buttons that concern the game as a whole. */
  readonly children: ComponentChildren;
}

export function Play({ session, cards, onMove, onAgain, children }: Props): VNode {
  const [moves, setMoves] = useState(0);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [putOff, setPutOff] = useState(false);

  const finish = (refused: Refusal | null): void => {
    setRefusal(refused);
    if (refused === null) setSheet(null);
    setPutOff(false);
    setMoves((count) => count + 1);
    onMove();
  };
  const referee: Referee = {
    session,
    cards,
    refusal,
    send: (seat, request) => finish(session.move(seat, (made) => (made === 0 ? request : undefined))),
    move: (seat, next) => finish(session.move(seat, next)),
    undo: () => finish(session.undo()),
    open: (next) => {
      setRefusal(null);
      setSheet(next);
    },
  };

  const { question, view, labels } = session;
  const asking = question !== null && !putOff && sheet === null;
  const winners = view.result?.winners.map(labels.player);
  return (
    <RefereeContext.Provider value={referee}>
      <div class="play">
        <Board />
        <aside aria-label="The game so far">
          <Log />
          <div class="row">{children}</div>
        </aside>
      </div>
      <div class="dock">
        <div aria-live="polite">{sheet === null && !asking && (refusal ? <Refused /> : <News key={moves} />)}</div>
        {winners ? (
          <TurnBar
            title={winners.length === 0 ? "A draw" : `${winners.join(" & ")} ${winners.length > 1 ? "win" : "wins"}`}
          >
            <button type="button" class="primary" onClick={onAgain}>
              Play again
            </button>
          </TurnBar>
        ) : question ? (
          <TurnBar title={`Waiting for ${labels.player(question.player)}`}>
            <button type="button" class="primary" onClick={() => setPutOff(false)}>
              Answer
            </button>
          </TurnBar>
        ) : (
          <TurnBar />
        )}
      </div>
      {sheet && <SheetDialog key={sheet} sheet={sheet} />}
      {asking && <QuestionDialog key={moves} question={question} onClose={() => setPutOff(true)} />}
    </RefereeContext.Provider>
  );
}
