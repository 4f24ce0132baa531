/** For a whole look. Each has its own allowance, so that long lore cannot crowd out a curse. */
const ALLOWANCES = { characters: 12_000, runs: 600, stacks: 300, facts: 600, enchantments: 2000 };

/** Control characters, and those that reverse the direction of the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Keeps a look small, however much its stack holds, and counts what it cuts. */
export class Budget {
  cuts = 0;
  private readonly left = { ...ALLOWANCES };

  private allow(length: number, most: number, kind: keyof typeof ALLOWANCES): number {
    const allowed = Math.min(length, most, this.left[kind]);
    if (allowed < length) this.cuts++;
    this.left[kind] -= allowed;
    return allowed;
  }

  /** Text that is safe to store as JSON and to show. */
  text(text: string, most: number): string {
    const kept = text.slice(0, this.allow(text.length, most, "characters"));
    return kept
      .replace(/[\n\t]/g, " ")
      .replace(UNPRINTABLE, "")
      .toWellFormed();
  }

  list<Entry>(list: readonly Entry[], most: number, kind: keyof typeof ALLOWANCES = "facts") {
    return list.slice(0, this.allow(list.length, most, kind));
  }
}
