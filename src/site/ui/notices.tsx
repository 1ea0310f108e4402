import type { ComponentChildren, VNode } from "preact";
import type { Clause } from "../../runtime/index.js";

export function Problem({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="notice bad" role="alert">
      {children}
    </div>
  );
}

/** What stands in for something that has not loaded. */
export function Pending({ error, what }: { error: string | undefined; what: string }): VNode {
  if (error !== undefined) return <Problem>{error}</Problem>;
  return (
    <p class="quiet" role="status">
      Loading {what}…
    </p>
  );
}

export function Quote({ clause, href }: { clause: Clause | null; href?: string | undefined }): VNode | null {
  if (clause === null) return null;
  const place = `${clause.variant} ${clause.number}`;
  return (
    <blockquote class="quote">
      <cite>{href === undefined ? place : <a href={href}>{place}</a>}</cite> {clause.text}
    </blockquote>
  );
}
