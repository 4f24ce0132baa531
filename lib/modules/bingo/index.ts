import type { Module } from "@/module-kit/site";
import { advanceMatch } from "./advance-match";
import { BINGO_FILE } from "./file";
import { MANIFEST } from "./manifest";
import { BINGO_ROUTES } from "./protocol";
import { recordPulls } from "./record-events";
import { suspendMatch, warnOfMatch } from "./suspend-match";

export const bingo: Module<typeof MANIFEST> = {
  ...MANIFEST,
  pages: [
    { href: "/bingo", menu: "site" },
    { href: "/admin/bingo", menu: "admin" },
  ],
  contestPage: (match) => `/bingo/${match}`,
  routes: BINGO_ROUTES,
  files: [BINGO_FILE],
  jobs: [{ doing: "running the Bingo clock", everyMs: 1000, run: advanceMatch }],
  onPulls: recordPulls,
  offWarning: warnOfMatch,
  onSwitch: suspendMatch,
};
