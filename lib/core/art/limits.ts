// The refusals' messages and docs/reference/art.md quote these limits, so update them together.

export const MAX_IMAGE_MEGABYTES = 8;
export const MAX_IMAGE_PIXELS = 4096 * 4096;
/**
 * A decoder holds many whole rows at once, so a very wide picture can take far more memory than its
 * number of pixels suggests.
 */
export const MAX_IMAGE_SIDE = 16_384;
export const MAX_STORED_MEGABYTES = 512;
export const UNUSED_IMAGE_DAYS = 30;
