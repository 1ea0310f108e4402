/** The symbols of a cost or a text without their braces: "2", "W", "G/U". */
export function manaSymbols(text: string): string[] {
  return text.toUpperCase().match(/(?<=\{)[^{}]{1,9}(?=\})/g) ?? [];
}

/** The colours among these symbols or letters, each once, in the order W U B R G. */
export function colorsOf(symbols: readonly string[]): string[] {
  const parts = new Set(symbols.flatMap((symbol) => symbol.replace(/^H(?=.$)/, "").split("/")));
  return ["W", "U", "B", "R", "G"].filter((color) => parts.has(color));
}

/** X counts as nothing, and a hybrid symbol as its dearer half. */
export function manaValueOf(symbols: readonly string[]): number {
  let total = 0;
  for (const symbol of symbols) {
    if (/^\d/.test(symbol)) total += Number.parseInt(symbol, 10);
    else if (/^[WUBRGCS]/.test(symbol)) total += 1;
  }
  return total;
}
