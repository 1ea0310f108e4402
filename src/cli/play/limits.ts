/** Bounds on what `play` reads. Parsed JSON can take twenty times the room of its text. */
export const PLAY_LIMITS = {
  saveBytes: 16 * 2 ** 20,
  /** Characters in one JSON line. */
  line: 2 * 2 ** 20,
} as const;
