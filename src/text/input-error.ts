/**
 * A call or an input that cannot be used. The message names the place and the cause and is fit to show as it is;
 * every other exception is a fault of ours.
 */
export class InputError extends Error {
  override readonly name = "InputError";
}
