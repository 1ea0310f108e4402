/** Bounds on a `.rules` file, far above real use, that keep compiling quick and the call stack shallow. */
export const LIMITS = {
  fileLength: 2 * 2 ** 20,
  /** Files that one variant builds on. */
  layers: 100,
  /** Blocks within blocks, and brackets within brackets. */
  nesting: 24,
  /** Statements directly in one block. */
  block: 1_000,
  /** Operators in one statement. The items of a list do not count. */
  operators: 200,
  /** Definitions that each use the next, and changes and blocks around one `usual`. */
  chain: 100,
  /** Statements and values in an event's body that says `usual` more than once, with each written out. */
  repeated: 10_000,
  /** Diagnostics reported for one variant. */
  diagnostics: 100,
} as const;
