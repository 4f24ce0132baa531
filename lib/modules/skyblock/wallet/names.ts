export const WALLET_REFUSALS = { sky_box_closed: 409, sky_box_empty: 409 } as const;

export const PURSES = ["coins", "credits"] as const;
export type Purse = (typeof PURSES)[number];
