export const MAX_GIFT_STACKS = 6;
export const MAX_SEEN_DAYS = 365;
