import { getRequestConfig } from "next-intl/server";
import type { Locale } from "../locales";
import { messagesFor, type Messages } from "../messages";
import { currentLanguage } from "./language";

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
  }
}

export default getRequestConfig(async () => {
  const { locale } = await currentLanguage();
  // UTC is only a default: pages pass the config's time zone wherever they show a time.
  return { locale, messages: messagesFor(locale), timeZone: "UTC" };
});
