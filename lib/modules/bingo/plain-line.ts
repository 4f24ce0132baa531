import { z } from "zod";

/** One line of text that can be shown in the game, where `§` would start a colour code. */
export const plainLine = (most: number) =>
  z
    .string()
    .trim()
    .max(most)
    .regex(/^[^\p{Cc}\p{Cs}§]*$/u, "must be one line of plain text");
