/** The group of every server that no admin has moved to another. */
export const DEFAULT_GROUP = "default";
export const GROUP_PATTERN = /^[a-z\d][a-z\d_-]{0,31}$/;

/** The highest values that goods.yml accepts. A stack of this size still fits in one request. */
export const MAX_KILOBYTES = 512;
export const MAX_NESTING = 16;

export const MAX_DEPOSITS_PER_REPORT = 50;
export const MAX_REPORT_MEGABYTES = 8;

/** The most deliveries in one answer to a server. An inventory has this many slots. */
export const MAX_HANDED_AT_ONCE = 36;
