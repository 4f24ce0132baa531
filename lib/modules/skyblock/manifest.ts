import type { Manifest } from "@/module-kit/shared";
import { BRIDGE_NOTICES, BRIDGE_REFUSALS } from "./bridges/names";
import { ISLAND_NOTICES, ISLAND_REFUSALS } from "./islands/names";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

export const MANIFEST = {
  id: "skyblock",
  messages: { en, fr },
  refusals: { ...ISLAND_REFUSALS, ...BRIDGE_REFUSALS },
  noticeKinds: { ...ISLAND_NOTICES, ...BRIDGE_NOTICES },
  topics: ["island", "bridge", "revision"],
} as const satisfies Manifest;
