const MAX_CHARACTERS = 20_000;
const MAX_ENTRIES = 1500;

/** Control characters, and those that reverse the direction of the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Keeps a whole look small, however much its stack holds, and remembers if it cut anything. */
export class Budget {
  cuts = 0;
  private characters = MAX_CHARACTERS;
  private entries = MAX_ENTRIES;

  /** Text that is safe to store as JSON and to show. */
  text(text: string, most: number): string {
    const kept = text.slice(0, Math.min(most, this.characters));
    if (kept.length < text.length) this.cuts++;
    this.characters -= kept.length;
    return kept
      .replace(/[\n\t]/g, " ")
      .replace(UNPRINTABLE, "")
      .toWellFormed();
  }

  list<Entry>(list: readonly Entry[], most: number): Entry[] {
    const kept = list.slice(0, Math.min(most, this.entries));
    if (kept.length < list.length) this.cuts++;
    this.entries -= kept.length;
    return kept;
  }
}
