import { counted } from "../../history/render/phrases.js";
import { publish } from "../../site/generator/index.js";
import { printable } from "../../text/printable.js";
import { print, printJson } from "../terminal.js";
import { type ContentFlags, generatorFor } from "./contents.js";

export async function site(
  names: readonly string[],
  flags: ContentFlags & { out: string; json?: boolean },
): Promise<void> {
  const { files, variants } = await generatorFor(names, flags)();
  const { written, removed } = await publish(flags.out, files);
  if (flags.json) printJson({ out: flags.out, variants, files: files.size, written, removed });
  else {
    const figures = `${counted(files.size, "file")}: ${written} written, ${removed} removed`;
    print(printable(`The site for ${counted(variants.length, "variant")} is in ${flags.out} (${figures}).`));
  }
}
