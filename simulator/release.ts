export type Flavour = "vanilla" | "paper" | "folia" | "fabric";

const BY_PARTS = new Intl.Collator("en", { numeric: true });

/** The server's version and flavour. Versions compare part by part: 1.21.11 < 26.1 < 26.2. */
export class Release {
  constructor(
    public version: string,
    readonly flavour: Flavour,
    readonly essentials: boolean,
  ) {
    if (!/^\d+\.\d+(\.\d+)?$/.test(version) || !this.since("1.20.5")) {
      throw new Error(`The simulator plays versions from 1.20.5 on, not "${version}".`);
    }
    if (essentials && !this.paper) throw new Error("EssentialsX runs on Paper only.");
  }

  get paper(): boolean {
    return this.flavour === "paper" || this.flavour === "folia";
  }

  /** Texts are SNBT rather than JSON, and SNBT itself has a new grammar. */
  get snbtTexts(): boolean {
    return this.since("1.21.5");
  }

  since(version: string): boolean {
    return BY_PARTS.compare(this.version, version) >= 0;
  }
}
