/** Bounds on a `.rules` file, far above real use, that keep compiling quick and the call stack shallow. */
export const LIMITS = {
  fileLength: 2 * 2 ** 20,
  /** Files that one variant builds on. */
  layers: 100,
  /** Blocks within blocks, and brackets within brackets. */
  nesting: 24,
  /** Operators in one statement. The items of a list do not count. */
  operators: 200,
  /** Definitions that each use the next. */
  chain: 100,
  /** Diagnostics reported for one variant. */
  diagnostics: 100,
} as const;
