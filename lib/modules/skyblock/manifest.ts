import type { Manifest } from "@/module-kit/shared";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

export const MANIFEST = {
  id: "skyblock",
  messages: { en, fr },
  refusals: {},
  topics: ["island", "bridge"],
} as const satisfies Manifest;
