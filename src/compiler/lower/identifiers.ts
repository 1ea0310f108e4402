/** Turns the rules' names into identifiers that clash with nothing. */

const KEYWORDS =
  `abstract any arguments as async await boolean break case catch class const constructor continue debugger declare
default delete do else enum eval export exports extends false finally for function if implements import in instanceof interface
let module namespace new null number object of package private protected public require return static string super switch this
throw true try typeof undefined var void while with yield`.split(/\s+/);

function withFirst(word: string, change: (letter: string) => string): string {
  const [first = ""] = word;
  return change(first) + word.slice(first.length);
}

export function camelCase(name: string): string {
  const words = name.split(/[\P{ID_Continue}_]+/u).filter(Boolean);
  const joined = words
    .map((word, at) => withFirst(word, (letter) => (at === 0 ? letter.toLowerCase() : letter.toUpperCase())))
    .join("");
  return /^\p{ID_Start}/u.test(joined) ? joined : `n${joined}`;
}

export function pascalCase(name: string): string {
  return withFirst(camelCase(name), (letter) => letter.toUpperCase());
}

export class Scope {
  private readonly taken: Set<string>;
  private readonly parent: Scope | null;
  /** The last suffix given to each name, so that many of one name cost no search. */
  private readonly suffixes = new Map<string, number>();

  constructor(parent: Scope | null, reserved: readonly string[] = []) {
    this.parent = parent;
    this.taken = new Set(parent === null ? [...KEYWORDS, ...reserved] : reserved);
  }

  has(name: string): boolean {
    return this.taken.has(name) || (this.parent?.has(name) ?? false);
  }

  /** `wanted`, or it with a number after it. No name hides one of an enclosing scope. */
  claim(wanted: string): string {
    let name = wanted;
    let suffix = this.suffixes.get(wanted) ?? 1;
    while (this.has(name)) name = `${wanted}${++suffix}`;
    this.suffixes.set(wanted, suffix);
    this.taken.add(name);
    return name;
  }
}
