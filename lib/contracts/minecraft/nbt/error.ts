export type NbtFault = "malformed" | "too_large" | "too_deep";

/** NBT that cannot be read or written. The message names the cause. */
export class NbtError extends Error {
  override readonly name = "NbtError";

  constructor(
    readonly fault: NbtFault,
    message: string,
  ) {
    super(message);
  }
}

export const malformed = (message: string) => new NbtError("malformed", message);
