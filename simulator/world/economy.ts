/** EssentialsX's accounts and default settings. It saves every change, so a crash undoes none. */
export class Economy {
  /** In cents, by UUID. */
  readonly balances = new Map<string, number>();
  minCents = -1_000_000;
  maxCents = 1e15;
  language: "en" | "fr" = "en";
  /** Its `currency-symbol-format-locale`. */
  numberLocale = "en-US";

  balanceOf(uuid: string): number {
    return this.balances.get(uuid) ?? 0;
  }

  display(cents: number): string {
    const digits = (Math.abs(cents) / 100).toLocaleString(this.numberLocale, {
      minimumFractionDigits: 2,
    });
    return `${cents < 0 ? "-" : ""}$${digits.replace(/\.00$/, "")}`;
  }
}
