import type { VNode } from "preact";
import { highlightLine } from "../../editor/highlight.js";

function coloured(line: string, indent: string): (VNode | string)[] {
  let done = 0;
  // The highlighter knows a statement by its indent.
  const parts = highlightLine(indent + line).flatMap(({ from, to, style }) => {
    const before = line.slice(done, from - indent.length);
    done = to - indent.length;
    return [
      before,
      <span key={from} class={`code-${style}`}>
        {line.slice(from - indent.length, done)}
      </span>,
    ];
  });
  return [...parts, `${line.slice(done)}\n`];
}

interface Statements {
  readonly text: string;
  /** Whether they are indented, and stand among prose. */
  readonly wholeFile?: boolean;
}

/** Statements of the language, coloured. */
export function Code(statements: Statements): VNode {
  return (
    <pre>
      <CodeLines {...statements} />
    </pre>
  );
}

export function CodeLines({ text, wholeFile = false }: Statements): VNode {
  return (
    <>
      {text.split("\n").map((line, at) => (
        <span key={at} class="line">
          {coloured(line, wholeFile ? "" : " ")}
        </span>
      ))}
    </>
  );
}
