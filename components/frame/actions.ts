"use server";

import { cookies } from "next/headers";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { attempt } from "@/lib/platform/base/attempt";
import { LOCALE_COOKIE } from "@/lib/platform/i18n/locales";
import { currentSite } from "@/lib/platform/site/site";

const A_YEAR_S = 365 * 24 * 3600;

export async function switchLanguage(form: FormData): Promise<void> {
  const locale = form.get("locale") === "fr" ? "fr" : "en";
  const secure = currentSite().siteUrl.startsWith("https:");
  const flags = { maxAge: A_YEAR_S, sameSite: "lax", httpOnly: true, secure } as const;
  (await cookies()).set(LOCALE_COOKIE, locale, flags);
  // The page changes language even if the database is down. `attempt` logs the failure.
  await attempt(async () => {
    const player = (await currentViewer())?.player;
    if (player) await rememberLanguage(currentSite(), player.uuid, locale);
  });
}
