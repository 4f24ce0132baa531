"use server";

import { cookies } from "next/headers";
import { LOCALE_COOKIE } from "@/lib/platform/i18n/locales";
import { currentSite } from "@/lib/platform/site/site";

const A_YEAR_S = 365 * 24 * 3600;

export async function switchLanguage(form: FormData): Promise<void> {
  const locale = form.get("locale") === "fr" ? "fr" : "en";
  const secure = currentSite().siteUrl.startsWith("https:");
  const flags = { maxAge: A_YEAR_S, sameSite: "lax", httpOnly: true, secure } as const;
  (await cookies()).set(LOCALE_COOKIE, locale, flags);
}
