import type { Module } from "@/lib/core/module-api/module";
import { advanceMatch } from "./advance-match";
import { BINGO_FILE } from "./file";
import { BINGO_ROUTES } from "./protocol";
import { recordPulls } from "./record-events";
import { suspendMatch, warnOfMatch } from "./suspend-match";

export const bingo: Module = {
  id: "bingo",
  sitePage: "/bingo",
  adminPage: "/admin/bingo",
  contestPage: (match) => `/bingo/${match}`,
  routes: BINGO_ROUTES,
  file: BINGO_FILE,
  jobs: [{ doing: "running the Bingo clock", everyMs: 1000, run: advanceMatch }],
  onPulls: recordPulls,
  offWarning: warnOfMatch,
  onSwitch: suspendMatch,
};
