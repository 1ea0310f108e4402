import type { ComponentChildren, VNode } from "preact";
import { titled } from "../ui/words.js";
import { useReferee } from "./referee.js";

/** The turn, and the ways to move it on. With a title, play has stopped and `children` say how to go on. */
export function TurnBar({ title, children }: { title?: string; children?: ComponentChildren }): VNode {
  const { session, send, move, undo } = useReferee();
  const { view, labels, about } = session;
  const mover = (): number => session.view.active[0] ?? session.view.players.find(({ lost }) => !lost)?.seat ?? 1;
  const now = about.phases.findIndex(({ name }) => name === view.phase);
  const steps = about.phases.reduce((count, phase) => count + Math.max(1, phase.steps.length), 0);
  const goTo = (phase: number): void =>
    move(mover(), (made) => {
      const at = about.phases.findIndex(({ name }) => name === session.view.phase);
      const going = at < phase && made < steps && session.view.turn === view.turn;
      return going && session.question === null && session.view.result === null
        ? { action: "next_step", player: mover() }
        : undefined;
    });

  return (
    <section class="turn-bar" aria-label="Turn">
      <p class={view.result ? "turn result" : "turn"} role="status">
        <strong>{title ?? (view.active.map(labels.player).join(" & ") || "Nobody")}</strong>{" "}
        <span>
          {view.turn > 0 ? `Turn ${view.turn}` : "Set-up"}
          {view.step !== null && steps > 1 && !view.result && ` · ${titled(view.step)}`}
        </span>
      </p>
      {title === undefined && about.phases.length > 1 && (
        <div class="phases">
          {about.phases.map(({ name }, at) => (
            <button
              key={name}
              type="button"
              aria-current={at === now ? "step" : undefined}
              aria-disabled={at <= now}
              onClick={() => at > now && goTo(at)}
            >
              {titled(name)}
            </button>
          ))}
        </div>
      )}
      <div class="moves">
        <button type="button" onClick={undo}>
          Undo
        </button>
        {children}
        {title === undefined && steps > 1 && (
          <button type="button" onClick={() => send(mover(), { action: "next_step", player: mover() })}>
            Next step
          </button>
        )}
        {title === undefined && (
          <button type="button" class="primary" onClick={() => send(mover(), { action: "end_turn", player: mover() })}>
            End turn
          </button>
        )}
      </div>
    </section>
  );
}
