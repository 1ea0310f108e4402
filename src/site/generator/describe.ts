/** What the pages say of each variant, worked out from its rules. */
import { type Analysis, analyse, familyOf, type Program, type Source } from "../../compiler/index.js";
import type { LoadedVariant } from "../../node/load-variant.js";
import type { VariantFiles } from "../../node/variant-files.js";
import { asWritten } from "../../node/variant-on-day.js";
import { outlineOf } from "../../revisions/pins.js";
import { bookOf } from "../../rulebook/book.js";
import type { Engine } from "../../runtime/index.js";
import { gameLayerOf } from "../data.js";
import type { SiteVariant } from "../pages/contents.js";
import { figuresOf } from "./figures.js";
import { templateFor } from "./template.js";

type Description = Pick<SiteVariant, "title" | "libraryName" | "book" | "figures" | "isBuildingBlock">;

export interface Subject extends LoadedVariant {
  readonly source: Source;
  /** The engine of the variant that it extends, if it names one. */
  readonly base: Engine | undefined;
}

/** The variant has been compiled by now, so it has no errors. */
function programIn({ checked }: Analysis): Program {
  if (checked === null) throw new Error("A variant was compiled but not checked");
  return checked.program;
}

export class Describer {
  readonly #targets: readonly Source[];
  readonly #files: VariantFiles;
  /** The ids that some variant of the site or of the library includes. */
  readonly #included: ReadonlySet<string>;

  constructor(targets: readonly Source[], library: readonly Source[], files: VariantFiles) {
    this.#targets = targets;
    this.#files = files;
    const outlines = library.flatMap((source) => (source.id.includes("+") ? [] : outlineOf(source)));
    this.#included = new Set(outlines.flatMap(({ includes }) => includes.map(({ id }) => id)));
  }

  describe(subject: Subject, analysis: Analysis): Description {
    const { source, engine, base } = subject;
    const program = programIn(analysis);
    const book = bookOf(program, asWritten(source).at);
    return {
      title: this.#titleOf(source),
      libraryName:
        source.edition === undefined || source.id.includes("@") ? source.id : `${source.id}@edition-${source.edition}`,
      book,
      figures: base === undefined ? [] : figuresOf(book, program, engine, base),
      isBuildingBlock: this.#isBuildingBlock(subject),
    };
  }

  /** A first text for the game of a variant, or for the root if it has no game that others could extend. */
  template({ source, sources }: Subject): string {
    const game = gameLayerOf(sources);
    const base = game === undefined || game.id.includes("+") ? (sources[0] as Source) : game;
    return templateFor(programIn(analyse(this.#files.find(familyOf(base.id), null, source) ?? base, this.#files)));
  }

  /** A file that belongs to no game, or one that others include and that includes none. */
  #isBuildingBlock({ source, sources }: Subject): boolean {
    const isIncluded = this.#included.has(familyOf(source.id)) && outlineOf(source).includes.length === 0;
    return isIncluded || gameLayerOf(sources) === undefined;
  }

  #titleOf(source: Source): string {
    const { name, revision } = outlineOf(source);
    const isPinned = (one: Source): boolean => familyOf(one.id) !== one.id || one.edition !== undefined;
    const namesakes = this.#targets.filter((other) => other !== source && outlineOf(other).name === name);
    const number = revision?.number ?? 1;
    if (namesakes.some((other) => familyOf(other.id) !== familyOf(source.id))) return `${name} (${source.id})`;
    if (source.defaultDay !== undefined) return `${name}, as of ${source.defaultDay}`;
    if (namesakes.length === 0 && !isPinned(source)) return name;
    const isNumberShared = namesakes.some((other) => (outlineOf(other).revision?.number ?? 1) === number);
    return isNumberShared && !isPinned(source) ? `${name}, latest text` : `${name}, revision ${number}`;
  }
}
