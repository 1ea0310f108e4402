import { warning } from "./diagnostic.js";

export const LINT = {
  "unsure-reference": warning(
    "`fmt --renumber` left a number in the prose that may refer to a clause that moved.",
    ({ number, targets }: { number: string; targets: readonly string[] }) => ({
      message: `This ${number} was left as it is, though what had that number is now ${targets.join(" and ")}.`,
      hint: `If it is a reference, correct it. Written as \`clause ${targets[0]}\`, it will be kept right.`,
    }),
  ),
};
