/** Freezes a variant's current text as a revision. */
import { constants, copyFileSync, existsSync, linkSync, realpathSync, rmSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { familyOf } from "../../compiler/link/layers.js";
import { revisionOf, type Source } from "../../compiler/syntax/source.js";
import { basesOf, contentOf, outlineOf, withPins, withRevision } from "../../revisions/pins.js";
import { InputError } from "../../text/input-error.js";
import { openSourceText } from "../archive/source-files.js";
import { fileError, readBytes, temporaryPath, writeAtomically } from "../files.js";
import { packagePath } from "../package-root.js";
import { frozenPath, isFrozen, shippedFolder, type VariantFiles } from "../variant-files.js";
import { frozenNumbers, readRevision } from "./series.js";

export interface Frozen {
  readonly id: string;
  readonly revision: number;
  /** The frozen file, and the current text that it is a copy of. */
  readonly file: string;
  readonly source: string;
  /** False if it had been frozen before. */
  readonly written: boolean;
  /** Whether the current text's `revision` line was moved on, its number being taken. */
  readonly renumbered: boolean;
  /** The revisions that it builds on directly. */
  readonly pins: readonly string[];
}

export interface Release extends Frozen {
  /** The bases that had to be frozen with it, lowest first. */
  readonly bases: readonly Frozen[];
}

interface Planned extends Frozen {
  readonly text: string;
  readonly previous: Source | undefined;
}

function isShipped({ path }: Source): boolean {
  const from = relative(realpathSync(shippedFolder()), realpathSync(path));
  return !from.startsWith(`..${sep}`) && !isAbsolute(from);
}

const isInstalled = ({ path }: Source): boolean => realpathSync(path).split(sep).includes("node_modules");

/** Creates a file whole or not at all, and fails if it exists, even if it has only just appeared. */
function createAtomically(path: string, text: string): void {
  const temporary = temporaryPath(path);
  writeAtomically(temporary, text);
  try {
    try {
      linkSync(temporary, path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") throw error;
      // Some file systems have no links.
      copyFileSync(temporary, path, constants.COPYFILE_EXCL);
    }
  } catch (error) {
    throw fileError("write", path, error);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function checkReleasable(entry: Source): void {
  const { id, path } = entry;
  if (!existsSync(path))
    throw new InputError(`${id} has no file to freeze. Write one that extends and includes those.`);
  if (isFrozen(entry)) throw new InputError(`${id} is frozen already. Release the current text, ${familyOf(id)}.`);
  if (isInstalled(entry) || (isShipped(entry) && !existsSync(packagePath(".git")))) {
    throw new InputError(`${id} belongs to an installed package. To make it yours, extend it in a file of your own.`);
  }
}

/** What freezing would write for a variant and each base that needs it, the variant last. */
function plan(entry: Source, files: VariantFiles): Planned[] {
  const plans = new Map<Source, Planned>();

  /** The shipped variants are pinned as they are: each release of this package keeps their old revisions. */
  const pinFor = (source: Source): string => {
    if (isFrozen(source)) return source.id;
    if (isShipped(source) && !isShipped(entry)) return `${source.id}@${revisionOf(source.text)}`;
    const { id, revision } = plans.get(source) ?? freeze(source);
    return `${id}@${revision}`;
  };

  const freeze = (source: Source): Planned => {
    const { id } = source;
    const pins = basesOf(source).map((base) => pinFor(files.find(base.id, base.revision, source) as Source));
    // Another package's variant could be replaced by an upgrade, so its frozen copy is kept with ours.
    const home = files.homeOf(isInstalled(source) ? entry : source);
    const numbers = frozenNumbers(home, id);
    const frozenAs = (number: number): Source => files.read(frozenPath(home, id, number));
    const isCopy = (number: number): boolean => {
      const pinned = basesOf(frozenAs(number)).map((base) => `${base.id}@${base.revision}`);
      return contentOf(frozenAs(number)) === contentOf(source) && pinned.join() === pins.join();
    };
    const [stated, newest = -1] = [outlineOf(source).revision?.number ?? 1, numbers.at(-1)];
    const copy = [stated, Math.max(stated, newest)].find((number) => numbers.includes(number) && isCopy(number));
    const revision = copy ?? Math.max(stated, newest + 1);
    const previous = numbers.includes(stated) ? frozenAs(stated) : undefined;
    const planned: Planned = {
      id,
      revision,
      file: frozenPath(home, id, revision),
      source: source.path,
      written: copy === undefined,
      renumbered: revision !== stated && !isInstalled(source),
      pins,
      text: withRevision(withPins(source, pins), revision, previous),
      previous,
    };
    plans.set(source, planned);
    return planned;
  };

  freeze(entry);
  return [...plans.values()];
}

/**
 * Writes `revisions/id@N.rules` with its bases pinned, and the same for each of the user's bases that has changed.
 * Nothing is written unless the variant compiles. Bases go first, so a release that is cut short leaves only whole
 * revisions, and can be run again.
 */
export function releaseVariant(entry: Source, files: VariantFiles): Release {
  checkReleasable(entry);
  readRevision(entry.id, entry, files);
  const frozen = plan(entry, files).map(({ text, previous, ...one }): Frozen => {
    if (one.written) createAtomically(one.file, text);
    const current = one.renumbered ? openSourceText(readBytes(one.source)) : undefined;
    if (current !== undefined)
      writeAtomically(one.source, current.encode(withRevision(current.text, one.revision, previous)));
    return one;
  });
  return { ...(frozen.at(-1) as Frozen), bases: frozen.slice(0, -1).filter(({ written }) => written) };
}
