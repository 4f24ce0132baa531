import type { Locale } from "@/lib/platform/i18n/locales";
import { readableId } from "./readable";

export const itemName = (id: string, locale: Locale): string => readableId(id, locale);
