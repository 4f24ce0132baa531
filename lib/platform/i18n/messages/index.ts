import type { Locale } from "../locales";
import { en } from "./en";
import { fr } from "./fr";

export const MESSAGES: Record<Locale, typeof en> = { en, fr };

export type Messages = typeof en;
