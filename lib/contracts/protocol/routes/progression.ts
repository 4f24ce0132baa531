import * as progression from "../progression";
import type { Route } from "./route";

export const PROGRESSION_ROUTES = {
  getLeaderboard: {
    method: "GET",
    path: "/leaderboards/{board}",
    summary: "Read cards, legendaries, holos, packs or firsts, 50 rows a page.",
    query: progression.leaderboardQuery.omit({ board: true }),
    answer: progression.leaderboardAnswer,
  },
  getStats: {
    method: "GET",
    path: "/players/{uuid}/stats",
    summary: "Read a player's figures.",
    answer: progression.statsAnswer,
  },
  getObjectives: {
    method: "GET",
    path: "/players/{uuid}/objectives",
    summary: "Read a player's objectives of the day and the week.",
    answer: progression.objectivesAnswer,
  },
  getTitles: {
    method: "GET",
    path: "/players/{uuid}/titles",
    summary: "Read every title, and which a player has unlocked.",
    answer: progression.titlesAnswer,
  },
  wearTitle: {
    method: "POST",
    path: "/players/{uuid}/titles",
    summary: "Choose a title, or none.",
    body: progression.titleRequest,
    answer: progression.titleRequest,
    movesValue: true,
    refusals: ["title_locked"],
  },
  setShowcase: {
    method: "POST",
    path: "/players/{uuid}/showcase",
    summary: "Choose the cards on a player's profile.",
    body: progression.showcaseRequest,
    answer: progression.showcaseAnswer,
    movesValue: true,
    refusals: ["not_discovered"],
  },
  setPrivacy: {
    method: "POST",
    path: "/players/{uuid}/privacy",
    summary: "Hide a player's profile and binder on the site, or show them.",
    body: progression.privacyRequest,
    answer: progression.privacyRequest,
    movesValue: true,
  },
  getDeliveries: {
    method: "GET",
    path: "/players/{uuid}/deliveries",
    summary:
      "Read the commands, messages and broadcasts that wait for the game. Reading claims nothing.",
    answer: progression.deliveriesAnswer,
  },
} as const satisfies Record<string, Route>;
