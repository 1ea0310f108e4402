/** The engines that a variant's deck check offers: one for each revision, and the one in force on each day. */
import { findLayers, Reporter, type Source } from "../../compiler/index.js";
import type { LoadedVariant } from "../../node/load-variant.js";
import { listRevisions } from "../../node/revisions/series.js";
import type { VariantFiles } from "../../node/variant-files.js";
import { isEditedSinceRelease } from "../../node/variant-on-day.js";
import { today } from "../../text/day.js";
import { InputError } from "../../text/input-error.js";
import type { Calendar } from "../data.js";
import { loadOnce } from "./engines.js";

const LONG_AGO = "1900-01-01";

export const NO_CALENDAR = {
  calendar: { revisions: [], periods: [], isEdited: false },
  engines: new Map<string, LoadedVariant>(),
};

/** `engines` are by their addresses, and leave out that of the variant as it is written, which is `rules.json`. */
export async function calendarOf(
  source: Source,
  files: VariantFiles,
): Promise<{ calendar: Calendar; engines: Map<string, LoadedVariant> }> {
  const layersOf = (one: Source): Source[] =>
    findLayers(one, files, new Reporter()).layers.map((layer) => layer.source);
  const keyOf = (one: Source): string => JSON.stringify([files.editionOf(one), layersOf(one).map(({ path }) => path)]);
  const addresses = new Map([[keyOf(source), "rules.json"]]);
  const engines = new Map<string, LoadedVariant>();
  const addressOf = async (one: Source): Promise<string> => {
    const key = keyOf(one);
    const address = addresses.get(key) ?? `revisions/${engines.size + 1}.json`;
    if (!addresses.has(key)) engines.set(address, await loadOnce(one, files));
    addresses.set(key, address);
    return address;
  };

  const all = listRevisions(source, files);
  const revisions: Calendar["revisions"][number][] = [];
  for (const listed of all.slice(0, all.findIndex((one) => one.source === source) + 1 || undefined)) {
    const { number, title, date } = listed;
    const label = number === null ? "The latest text" : [`Revision ${number}`, title, date].filter(Boolean).join(", ");
    revisions.push({ key: String(number ?? "latest"), label, rules: await addressOf(listed.source) });
  }

  // The revision in force can change only on a day that a revision of one of the layers names.
  const dates = layersOf(source).flatMap((layer) => listRevisions(layer, files).flatMap(({ date }) => date ?? []));
  const periods: Calendar["periods"][number][] = [];
  for (const from of [...new Set([LONG_AGO, ...dates, today()])].sort()) {
    let rules: string | null = null;
    try {
      rules = await addressOf(files.on(source, from));
    } catch (error) {
      // No revision is known to have held then, or its bases of that day do not fit it.
      if (!(error instanceof InputError)) throw error;
    }
    if (periods.at(-1)?.rules !== rules) periods.push({ from, rules });
  }
  return { calendar: { revisions, periods, isEdited: isEditedSinceRelease(source, files) }, engines };
}
