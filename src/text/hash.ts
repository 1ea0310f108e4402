const PRIMES = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/**
 * 128 bits that tell texts apart, as hex. It is no defence against a forger, but it is synchronous and the same in
 * every host. Saves hold its output, so it must never change.
 */
export function hash(text: string): string {
  return PRIMES.map((prime) => {
    let state = prime ^ text.length;
    for (let at = 0; at < text.length; at++) {
      state = Math.imul(state ^ text.charCodeAt(at), prime);
      state ^= state >>> 15;
    }
    return (state >>> 0).toString(16).padStart(8, "0");
  }).join("");
}
