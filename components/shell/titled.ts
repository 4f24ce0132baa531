import type { Metadata } from "next";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";
import type { MessageKey } from "@/lib/platform/i18n/translator";

/** The `generateMetadata` of a page whose title is one message. */
export const titled = (key: MessageKey) => async (): Promise<Metadata> => ({
  title: (await currentLanguage()).t(key),
});
