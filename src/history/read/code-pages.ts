/** An 8-bit code page that older releases use, and what its characters look like when read as Windows-1252. */
interface CodePage {
  readonly symptom: RegExp;
  readonly misread: string;
  readonly meant: string;
}

const CODE_PAGES: readonly CodePage[] = [
  // Mac OS Roman
  { symptom: /[a-z]‰[a-z]|[a-z]Õ[st] | [ÐÑ] |\d[a-z]?Ð[\da-z]/, misread: "‡‰Ž˜œž¨ª®ÐÑÒÓÔÕ", meant: "áâéòúû®™Æ–—“”‘’" },
  // DOS 437
  { symptom: /[a-z][ƒ£][a-z]/, misread: "‚ƒ’•–\u00a0£", meant: "éâÆòûáú" },
];

/** Undoes the reading of a Mac or DOS file as Windows-1252. Neither leaves curly double quotes behind. */
export function repairCodePage(text: string): string {
  if (text.includes("“") || ![..."ƒ£‰ÐÑÕ"].some((stray) => text.includes(stray))) return text;
  const page = CODE_PAGES.find(({ symptom }) => symptom.test(text));
  if (page === undefined) return text;
  return text.replace(new RegExp(`[${page.misread}]`, "g"), (wrong) => page.meant.charAt(page.misread.indexOf(wrong)));
}
