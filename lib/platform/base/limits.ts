/** Limits that both the browser and the server need to know. */
export const MAX_OPENED_AT_ONCE = 50;
export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_SEARCH_LENGTH = 60;
export const MAX_SERVER_NAME_LENGTH = 32;
export const MAX_ADDRESS_LENGTH = 200;

export const MAX_STACK = 10_000;
/** The most items in one inventory slot, and therefore in one delivery. */
export const SLOT_SIZE = 64;
export const MAX_SENT_AT_ONCE = 36 * SLOT_SIZE;
export const MAX_TRADE_STACKS = 20;
/** How long a trade stays locked after a change that the other player must look at. */
export const TRADE_LOCK_MS = 3000;
export const MAX_RECYCLED_STACKS = 500;
/** The most cards in one purchase that finishes a collection. */
export const MAX_SET_LINES = 500;
export const MAX_REASON_LENGTH = 500;
export const MAX_STAFF_NOTE_LENGTH = 1000;
export const MAX_SHOWCASED = 6;

/** The length of the note that an author attaches to a config version. */
export const MAX_NOTE_LENGTH = 200;

/** Room for seven config files at their size limit, and for the escapes that JSON adds to them. */
export const MAX_DRAFT_MEGABYTES = 16;
