import type { Metadata } from "next";
import type { MessageKeys, Messages, NestedKeyOf } from "next-intl";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";

type MessageKey = MessageKeys<Messages, NestedKeyOf<Messages>>;

/** The `generateMetadata` of a page whose title is one message. */
export const titled = (key: MessageKey) => async (): Promise<Metadata> => ({
  title: (await currentLanguage()).t(key),
});
