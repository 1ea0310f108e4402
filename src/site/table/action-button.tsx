import type { VNode } from "preact";
import { titled } from "../ui/words.js";
import { type ActionInfo, requestFor, required } from "./controls.js";
import { type Arguments, useReferee } from "./referee.js";

interface Props {
  readonly action: ActionInfo;
  readonly seat: number;
  readonly given?: Arguments;
}

/** Whether `given` is all that the action needs. */
export function isOneTap(action: ActionInfo, given: Arguments): boolean {
  return required(action).every(({ name }) => Object.hasOwn(given, name));
}

/**
 * Does an action at one tap if nothing more need be said, and otherwise opens its form. One that would be refused
 * is dimmed but still works, since the refusal says which clause stands in the way.
 */
export function ActionButton({ action, seat, given = {} }: Props): VNode {
  const { session, send, open } = useReferee();
  const request = requestFor(action, seat, given);
  const form = (): void => open({ kind: "form", action, seat, given });
  const label = titled(action.name);
  if (!isOneTap(action, given)) {
    return (
      <button type="button" title={action.clause.text} onClick={form}>
        {label}…
      </button>
    );
  }
  const hasMore = action.parameters.slice(1).some(({ name }) => !Object.hasOwn(given, name));
  return (
    <span class="split">
      <button
        type="button"
        class={session.seemsAllowed(request) ? "ready" : "barred"}
        title={action.clause.text}
        onClick={() => send(seat, request)}
      >
        {label}
      </button>
      {hasMore && (
        <button type="button" aria-label={`${label}, with details`} onClick={form}>
          …
        </button>
      )}
    </span>
  );
}
