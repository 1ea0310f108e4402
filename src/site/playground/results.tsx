/** The panes beside the editor. */
import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { showText, typescriptViewer } from "./editor.js";
import type { ExampleResult, Mistake } from "./jobs.js";

/** The id of the variant that is being edited. */
export const DRAFT_ID = "playground";

export function Mistakes({
  mistakes,
  onPick,
}: {
  mistakes: readonly Mistake[];
  onPick: (offset: number) => void;
}): VNode {
  return (
    <ul class="mistakes" aria-label="Problems">
      {mistakes.map(({ severity, place, message, from }, at) => (
        <li key={at}>
          <button type="button" class={`notice ${severity === "error" ? "bad" : "warn"}`} onClick={() => onPick(from)}>
            <strong>{place}:</strong> {message}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Examples({
  results,
  onPick,
}: {
  results: readonly ExampleResult[];
  onPick: (line: number) => void;
}): VNode {
  if (results.length === 0) return <p class="placeholder">Write an example under a clause, and it runs here.</p>;
  return (
    <ul class="examples">
      {results.map(({ title, number, failure }, at) => (
        <li key={at}>
          <span class={failure ? "badge bad" : "badge good"}>{failure ? "Fails" : "Passes"}</span>{" "}
          <span class="number">{number}</span> {title}
          {failure && (
            <>
              <button type="button" class="notice bad" onClick={() => onPick(failure.line)}>
                <strong>Line {failure.line}:</strong> {failure.message}
              </button>
              {failure.details.length > 0 && <pre>{failure.details.join("\n")}</pre>}
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Generated({ text }: { text: string }): VNode {
  const place = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  useEffect(() => {
    view.current = typescriptViewer(place.current as HTMLElement);
    return () => view.current?.destroy();
  }, []);
  useEffect(() => {
    // The bases' code comes first, so it opens where a comment first cites the draft.
    if (view.current) showText(view.current, text, Math.max(0, text.search(new RegExp(`\\b${DRAFT_ID} \\d`))));
  }, [text]);
  return <div class="editor" ref={place} />;
}
