// The names that war adds to the manifest.

export const WAR_REFUSALS = { sky_war_open: 409, sky_war_over: 409 } as const;
