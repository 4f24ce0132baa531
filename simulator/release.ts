export type Flavour = "vanilla" | "paper" | "folia" | "fabric";

const BY_PARTS = new Intl.Collator("en", { numeric: true });

/** The number that each version writes in its files. The last stands for those yet to come. */
const DATA_VERSIONS = Object.entries({
  ...{ "1.20.5": 3837, "1.20.6": 3839, "1.21": 3953, "1.21.1": 3955, "1.21.2": 4080 },
  ...{ "1.21.3": 4082, "1.21.4": 4189, "1.21.5": 4325, "1.21.6": 4435, "1.21.7": 4438 },
  ...{ "1.21.8": 4440, "1.21.9": 4554, "1.21.10": 4556, "1.21.11": 4671, "26.1": 4786 },
  ...{ "26.2": 4903, "26.3": 5023, "26.4": 9999 },
});

const comparisons = new Map<string, boolean>();

function isAtLeast(version: string, other: string): boolean {
  const key = `${version} ${other}`;
  const answer = comparisons.get(key) ?? BY_PARTS.compare(version, other) >= 0;
  comparisons.set(key, answer);
  return answer;
}

export const dataVersionOf = (version: string): number =>
  DATA_VERSIONS.findLast(([first]) => isAtLeast(version, first))?.[1] ?? 0;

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

  get dataVersion(): number {
    return dataVersionOf(this.version);
  }

  since(version: string): boolean {
    return isAtLeast(this.version, version);
  }
}
