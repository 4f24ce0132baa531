import { error } from "@/lib/content/catalog/finding";
import { MAX_DEPTH, MAX_FILE_BYTES, MAX_VALUES } from "./limits";
import { Unreadable } from "./tree";

const MAX_CHARACTERS = 4 * MAX_FILE_BYTES;

export interface Size {
  values: number;
  characters: number;
  depth: number;
}

/** Holds a file to its limits as it would be with every alias written out. */
export class Budget {
  private values = 0;
  private characters = 0;
  private deepest = 0;

  spend(size: Size, depth: number, offset: number): void {
    this.values += size.values;
    this.characters += size.characters;
    this.deepest = Math.max(this.deepest, depth + size.depth);
    if (this.deepest > MAX_DEPTH) throw new Unreadable(offset, error("too_deep"));
    if (this.values > MAX_VALUES) {
      throw new Unreadable(offset, error("too_many_values", { most: MAX_VALUES }));
    }
    if (this.characters > MAX_CHARACTERS) throw new Unreadable(offset, error("aliases_too_long"));
  }

  /** Gives a function that tells the size of what was read since. */
  measureFrom(depth: number): () => Size {
    const { values, characters, deepest } = this;
    this.deepest = depth;
    return () => {
      const size = {
        values: this.values - values,
        characters: this.characters - characters,
        depth: this.deepest - depth,
      };
      this.deepest = Math.max(this.deepest, deepest);
      return size;
    };
  }
}
