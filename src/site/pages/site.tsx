/** Every page of a site but that of the official rules, and the data that their scripts fetch, by path. */
import type { ComponentChildren } from "preact";
import type { PlaygroundData } from "../data.js";
import type { File, Site } from "./contents.js";
import { Home, searchEntries } from "./home.js";
import { App, type Frame, renderPage, SITE_NAME } from "./layout.js";
import { Manual } from "./manual.js";
import { variantFiles } from "./variant.js";

export function pagesOf({ variants, library, template, manual, cards, official }: Site): Map<string, string> {
  const page = (frame: Omit<Frame, "official">, content: ComponentChildren): File => [
    frame.path,
    renderPage({ ...frame, official }, content),
  ];
  const playground: PlaygroundData = {
    library: "library.json",
    template,
    choices: variants.map((variant) => ({ id: variant.libraryName, name: variant.title })),
    cards: Object.fromEntries([...cards].map(([game, path]) => [game, `../${path}`])),
  };
  const files: File[] = [
    page({ path: "index.html", title: SITE_NAME, script: "home", width: "wide" }, <Home variants={variants} />),
    ["search.json", JSON.stringify(searchEntries(variants))],
    ...variants.flatMap((variant) => variantFiles(variant, official)),
    page(
      { path: "playground/index.html", title: "Playground", script: "playground", width: "full" },
      <>
        <h1 class="unseen">Playground</h1>
        <App data={playground} />
      </>,
    ),
    ["playground/library.json", JSON.stringify(library)],
    ...[...manual].map(([name, markdown]) =>
      page(
        { path: `playground/${name}.html`, title: /^# (.*)/.exec(markdown)?.[1] ?? name },
        <Manual markdown={markdown} pages={new Set(manual.keys())} />,
      ),
    ),
  ];
  return new Map(files);
}
