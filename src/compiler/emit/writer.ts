/** The state of writing one function. */
import type { Local } from "../check/typed-tree.js";
import type { Rule } from "../link/symbols.js";
import { type Code, code } from "./code.js";
import { camelCase, Scope } from "./identifiers.js";
import type { FunctionCode, Module } from "./module.js";

export class Writer {
  readonly module: Module;
  /** The clause whose statements are being written. */
  current: Rule;
  /** What `usual` becomes. */
  usual: (() => Code) | null = null;
  /** Paths that TypeScript may have narrowed, and that must be widened before they are compared again. */
  readonly narrowed = new Set<string>();
  private scope: Scope;
  private readonly locals = new Map<Local, () => Code>();
  private readonly used = new Set<Local | string>();

  constructor(module: Module, rule: Rule) {
    this.module = module;
    this.current = rule;
    this.scope = new Scope(module.scope);
  }

  /** One of the function's fixed parameters, noted as used. */
  use(name: "game" | "cause" | "args" | "changed" | "due" | "report"): string {
    this.used.add(name);
    return name;
  }

  get game(): string {
    return this.use("game");
  }

  get rule(): string {
    return this.module.rule(this.current);
  }

  uses(what: Local | string): boolean {
    return this.used.has(what);
  }

  /** Counts a local as unused from here on, until it is read again. */
  forget(local: Local): void {
    this.used.delete(local);
  }

  declare(local: Local): string {
    const name = this.temporary(local.name);
    this.alias(local, () => code(name));
    this.used.delete(local);
    return name;
  }

  temporary(wanted: string): string {
    return this.scope.claim(camelCase(wanted));
  }

  alias(local: Local, value: () => Code): void {
    this.locals.set(local, value);
  }

  local(local: Local): Code {
    this.used.add(local);
    return this.unread(local);
  }

  /** A local where it is only written to. */
  unread(local: Local): Code {
    return (this.locals.get(local) as () => Code)();
  }

  /** Declares a local for the length of `write`, and gives its name as its declaration should spell it. */
  binding<T>(local: Local, write: () => T): [name: string, written: T] {
    return this.nested(() => {
      const name = this.declare(local);
      const written = write();
      return [this.spelling(name, local), written];
    });
  }

  /** An unused name starts with `_`, which satisfies `noUnusedParameters`. */
  spelling(name: string, what: Local | string = name): string {
    return this.uses(what) ? name : `_${name}`;
  }

  nested<T>(write: () => T): T {
    const outer = this.scope;
    this.scope = new Scope(outer);
    const written = write();
    this.scope = outer;
    return written;
  }

  within<T>(rule: Rule, write: () => T): T {
    const outer = this.current;
    this.current = rule;
    const written = write();
    this.current = outer;
    return written;
  }

  /** Notes that the current clause has run. */
  hit(): string[] {
    return this.module.covering ? [`hit(${this.rule});`] : [];
  }

  /** Counts work against the budget, if there is any to count. */
  charge(items: number): string[] {
    return items === 0 ? [] : [`rt.charge(${this.game}, ${this.rule}, ${items});`];
  }

  gameParameter(): FunctionCode["parameters"][number] {
    return { name: this.spelling("game"), type: this.module.imported("State") };
  }
}
