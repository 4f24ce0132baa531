import { z } from "zod";
import type { Route } from "@/module-kit/shared";
import { closing, opening } from "./inputs";

const answer = z.object({
  war: z.int().describe("Its id, which the state's `rules.war` has too."),
});

/** As with other staff decisions, the server that calls them decides who is staff. */
export const WAR_ROUTES = {
  openSkyblockWar: {
    method: "POST",
    path: "/skyblock/war/open",
    summary: "Open a war, and announce it.",
    body: opening,
    answer,
    movesValue: true,
    refusals: ["reason_required", "sky_war_open"],
  },
  closeSkyblockWar: {
    method: "POST",
    path: "/skyblock/war/close",
    summary: "Close the war, and announce it.",
    body: closing,
    answer,
    movesValue: true,
    refusals: ["reason_required", "sky_war_over"],
  },
} as const satisfies Record<string, Route>;
