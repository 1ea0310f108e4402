/** Bytes 0x80 to 0x9F of Windows-1252. Node 20 decodes that label as Latin-1, which has controls in their place. */
const WINDOWS_1252_HIGH = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Text from bytes in any common encoding, with no byte-order mark. Line ends are left as they are. */
export function decodeBytes(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide !== undefined) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1")
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252_HIGH.charAt(control.charCodeAt(0) - 0x80));
  }
}

/** Text from bytes in any common encoding, with every line ending in LF. */
export function decodeText(bytes: Uint8Array): string {
  return decodeBytes(bytes).replace(/\r{1,3}\n|\r/g, "\n");
}

/** Which UTF-16 the bytes are, by their mark or, lacking one, by the zero half of Latin characters. */
export function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const pairs = Math.min(bytes.length, 512) >> 1;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const [first, second] = [bytes[pair * 2], bytes[pair * 2 + 1]];
    if (first !== 0 && second === 0) little++;
    if (first === 0 && second !== 0) big++;
  }
  if (little > pairs / 2) return "utf-16le";
  return big > pairs / 2 ? "utf-16be" : undefined;
}
