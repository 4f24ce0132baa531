/** The result to use for a server action whose answer never arrives. */
export const LOST = { ok: false, code: "network_error" } as const;
