import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { CodeLines } from "../ui/code.js";

const rendered = new Map<string, string>();

/** `Code` that is coloured only once, since a base's statements are on the page of every variant above it. */
export function SharedCode({ text }: { text: string }): VNode {
  const html = rendered.get(text) ?? renderToString(<CodeLines text={text} />);
  rendered.set(text, html);
  return <pre dangerouslySetInnerHTML={{ __html: html }} />;
}
