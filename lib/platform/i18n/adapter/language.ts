import { cookies, headers } from "next/headers";
import { cache } from "react";
import { chooseLocale, LOCALE_COOKIE } from "../locales";
import { languageOf } from "../translator";

/** The visitor's language, with its translator and formatter. */
export const currentLanguage = cache(async () => {
  const locale = chooseLocale(
    (await cookies()).get(LOCALE_COOKIE)?.value,
    (await headers()).get("accept-language") ?? "",
  );
  return { locale, ...languageOf(locale) };
});
