/** The data versions at which the saved form of a stack changed. */
export const DATA_VERSIONS = {
  /** 1.20.5 replaced `Count` and `tag` with `count` and `components`. */
  components: 3837,
  /** 1.21.5 saves text as NBT and no longer as JSON in a string. This is its first snapshot. */
  nbtTexts: 4298,
  /** From 26.1, a stack inside another has no `count` when that is 1. */
  stackTemplates: 4786,
  /** 26.3 is 5023, and a year adds about 400. */
  highestBelievable: 20_000,
} as const;

export const hasNbtTexts = (dataVersion: number): boolean => dataVersion >= DATA_VERSIONS.nbtTexts;
