/** What an action comes to when its answer never arrives. */
export const LOST = { ok: false, code: "network_error" } as const;
