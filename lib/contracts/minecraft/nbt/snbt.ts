import { parse } from "nbtify";
import { malformed } from "./error";
import { isCompound, type Compound } from "./tags";

/** Reads a compound written as text (SNBT). Anything after its closing brace is ignored. */
export function readSnbt(text: string): Compound {
  try {
    const root = parse(text);
    if (isCompound(root)) return root;
  } catch (error) {
    throw malformed(`The SNBT cannot be read: ${String(error)}`);
  }
  throw malformed("The SNBT is not a compound.");
}
