// The refusals' messages and docs/reference/art.md quote these.

export const MAX_IMPORT_MEGABYTES = 64;
export const MAX_EXTRACTED_MEGABYTES = 256;
export const MAX_IMPORT_FILES = 30_000;
export const MAX_PATH_LENGTH = 500;

/** Six files of 2 MB, and their escapes in JSON. */
export const MAX_DRAFT_MEGABYTES = 16;
