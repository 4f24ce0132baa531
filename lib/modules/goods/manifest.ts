import type { Manifest } from "@/module-kit/shared";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

export const MANIFEST = {
  id: "goods",
  messages: { en, fr },
  assetKinds: { goods: { isTradable: true } },
} as const satisfies Manifest;
