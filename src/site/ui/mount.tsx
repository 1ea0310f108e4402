import { type ComponentChildren, type FunctionComponent, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Problem } from "./notices.js";
import { messageOf } from "./words.js";

function Guard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? <Problem>This page has failed ({messageOf(error)}). Reload it to go on.</Problem> : children;
}

/** Starts a page's script in the place that the generator left for it, with the data that it left there. */
export function mount<Data extends object>(App: FunctionComponent<Data>): void {
  const place = document.getElementById("app") as HTMLElement;
  const data = JSON.parse(place.dataset.page ?? "{}") as Data;
  place.replaceChildren();
  render(
    <Guard>
      <App {...data} />
    </Guard>,
    place,
  );
}
