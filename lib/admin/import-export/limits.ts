// The refusals' messages and docs/reference/art.md quote these limits: keep them in step.

export const MAX_IMPORT_MEGABYTES = 64;
export const MAX_EXTRACTED_MEGABYTES = 256;
export const MAX_IMPORT_FILES = 30_000;
export const MAX_PATH_LENGTH = 500;
export const MAX_NEW_PICTURES = 500;
