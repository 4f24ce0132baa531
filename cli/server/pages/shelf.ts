import { LRUCache } from "lru-cache";
import type { DraftedPage } from "./drafted-page";

const SHELF_BYTES = 48 * 1024 * 1024;
/** What a copy takes besides its page and its key: its headers, its runs and its blanks. */
const OVERHEAD_BYTES = 4096;

/** A page, and what was true just before it was rendered. */
export interface Copy {
  horizon: number;
  /** Everything else that must be unchanged for the copy to be used. */
  stamp: string;
  /** A `performance.now()`. */
  startedMs: number;
  /** Undefined if the page turned out unfit for the cache. */
  page: Promise<DraftedPage | undefined>;
}

/** Keeps the most recently used copies, including those still being rendered. */
export class Shelf {
  private readonly copies: LRUCache<string, Copy>;
  private basis: readonly unknown[] = [];

  constructor(maxSize = SHELF_BYTES) {
    this.copies = new LRUCache({ maxSize, ttlAutopurge: true });
  }

  get bytes(): number {
    return this.copies.calculatedSize;
  }

  /** Empties the shelf if one of the things that every page is made from has been replaced. */
  baseOn(...basis: readonly unknown[]): void {
    if (basis.every((one, index) => one === this.basis[index])) return;
    this.basis = basis;
    this.clear();
  }

  clear(): void {
    this.copies.clear();
  }

  get(key: string): Copy | undefined {
    return this.copies.get(key);
  }

  /** The copy is dropped after `ttl` ms, so that it does not crowd out those still of use. */
  put(key: string, copy: Copy, ttl = 0): void {
    const size = OVERHEAD_BYTES + 2 * (key.length + copy.stamp.length);
    this.copies.set(key, copy, { size, ttl });
    const takeOff = () => this.copies.peek(key) === copy && this.copies.delete(key);
    // An unfit page stays too, which spares drafting it again.
    copy.page.then((page) => {
      if (takeOff())
        this.copies.set(key, copy, { size: size + (page?.stencil.blocks.length ?? 0), ttl });
    }, takeOff);
  }
}
