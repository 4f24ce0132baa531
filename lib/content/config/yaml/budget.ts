import { error } from "@/lib/content/catalog/finding";
import { MAX_DEPTH, MAX_FILE_BYTES, MAX_VALUES } from "./limits";
import { Unreadable } from "./tree";

const MAX_CHARACTERS = 4 * MAX_FILE_BYTES;

export interface Size {
  values: number;
  characters: number;
  depth: number;
}

/** Enforces the size limits on a file, counting each alias as the content that it stands for. */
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

  /** Starts measuring. The returned function gives the size of what was read since this call. */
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
