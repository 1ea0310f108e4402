import type { VNode } from "preact";
import { findCitations } from "../../history/citations.js";

/** Where references in a text lead. Without an address, one stays plain text. */
export interface Links {
  readonly rule?: ((number: string) => string) | undefined;
  readonly label?: (label: string) => string | undefined;
}

export function paragraphsOf(text: string): string[] {
  return text.split("\n\n").filter((paragraph) => paragraph !== "");
}

/** A paragraph's text, with the official rules and the labels that it cites linked. */
export function Linked({ text, links }: { text: string; links: Links }): VNode {
  const rules = findCitations(text).map(({ start, end, number }) => ({ start, end, href: links.rule?.(number) }));
  const labels = [...text.matchAll(/\[([^[\]]+)\]/g)].map(({ 0: whole, 1: label = "", index }) => {
    return { start: index, end: index + whole.length, href: links.label?.(label) };
  });
  const parts: (VNode | string)[] = [];
  let done = 0;
  for (const { start, end, href } of [...rules, ...labels].sort((a, b) => a.start - b.start)) {
    if (href === undefined || start < done) continue;
    parts.push(text.slice(done, start), <a href={href}>{text.slice(start, end)}</a>);
    done = end;
  }
  return <>{[...parts, text.slice(done)]}</>;
}

export function Prose({ text, links }: { text: string; links: Links }): VNode {
  return (
    <>
      {paragraphsOf(text).map((paragraph, at) => (
        <p key={at}>
          <Linked text={paragraph} links={links} />
        </p>
      ))}
    </>
  );
}
