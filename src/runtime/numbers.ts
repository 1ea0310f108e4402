/** Exact whole-number arithmetic. `unlimited` is Infinity. */
import { fault } from "./errors.js";
import type { Rule } from "./model.js";

/** The result of a sum or product, unless it is too large to be exact. */
export function whole(value: number, rule: Rule): number {
  // Adding 0 turns -0 into 0.
  if (Number.isSafeInteger(value)) return value + 0;
  if (value === Infinity || value === -Infinity) return value;
  if (Number.isNaN(value)) throw fault("overflow", "does a sum with unlimited that has no answer", rule.clause);
  throw fault("overflow", `reaches a number beyond ${Number.MAX_SAFE_INTEGER}`, rule.clause);
}

export function divideDown(value: number, divisor: number, rule: Rule): number {
  if (divisor === 0) throw fault("division-by-zero", "divides by zero", rule.clause);
  if (!Number.isFinite(value) || !Number.isFinite(divisor)) return whole(value / divisor, rule);
  const rest = value % divisor;
  const toward = (value - rest) / divisor;
  return rest !== 0 && rest < 0 !== divisor < 0 ? toward - 1 : toward + 0;
}

export function divideUp(value: number, divisor: number, rule: Rule): number {
  return 0 - divideDown(-value, divisor, rule);
}

/** Takes the divisor's sign, so that counting seats backwards wraps round the table. */
export function modulo(value: number, divisor: number, rule: Rule): number {
  if (divisor === 0) throw fault("division-by-zero", "divides by zero", rule.clause);
  const rest = value % divisor;
  return whole(rest !== 0 && rest < 0 !== divisor < 0 ? rest + divisor : rest, rule);
}

export function sum(values: readonly number[], rule: Rule): number {
  let total = 0;
  for (const value of values) total = whole(total + value, rule);
  return total;
}

export function least(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((a, b) => Math.min(a, b));
}

export function greatest(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((a, b) => Math.max(a, b));
}
