import type { Module } from "@/module-kit/site";
import { DOUBT_HOLD, doubtDeposits } from "./custody/rollback";
import { explainWaits } from "./custody/waiting";
import { GOODS_FILE } from "./file";
import { MANIFEST } from "./manifest";
import { GOODS_ROUTES } from "./protocol";

export const goods: Module<typeof MANIFEST> = {
  ...MANIFEST,
  files: [GOODS_FILE],
  routes: GOODS_ROUTES,
  holds: [DOUBT_HOLD],
  onRollback: doubtDeposits,
  explainWaits,
};
