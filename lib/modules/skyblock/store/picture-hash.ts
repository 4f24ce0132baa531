import { sha256 } from "@/module-kit/site";
import type { Surface } from "../world/surface";

const HASH_LENGTH = 12;

/** Names one state of a surface. It goes in the address of its picture, which can then be cached. */
export const pictureHashOf = (surface: Surface): string =>
  sha256(JSON.stringify(surface)).slice(0, HASH_LENGTH);
