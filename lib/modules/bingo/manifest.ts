import type { Manifest } from "@/module-kit/shared";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

export const MANIFEST = {
  id: "bingo",
  messages: { en, fr },
  refusals: {
    bingo_match_open: 409,
    bingo_phase: 409,
    bingo_no_players: 409,
    bingo_closed: 409,
    bingo_full: 409,
    bingo_nothing_to_correct: 409,
    bingo_small_pool: 422,
    bingo_event_prize: 422,
  },
} as const satisfies Manifest;
