/** Turns the rules' names into identifiers that clash with nothing. */

const KEYWORDS =
  `abstract any arguments as async await boolean break case catch class const constructor continue debugger declare
default delete do else enum eval export exports extends false finally for function if implements import in instanceof interface
let module namespace new null number object of package private protected public require return static string super switch this
throw true try typeof undefined var void while with yield`.split(/\s+/);

export function camelCase(name: string): string {
  const words = name.split(/[^A-Za-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f]+/).filter(Boolean);
  const joined = words
    .map((word, at) => (at === 0 ? word.charAt(0).toLowerCase() : word.charAt(0).toUpperCase()) + word.slice(1))
    .join("");
  return /^\D/.test(joined) ? joined : `n${joined}`;
}

export function pascalCase(name: string): string {
  const camel = camelCase(name);
  return camel.charAt(0).toUpperCase() + camel.slice(1);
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
