import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/module-kit/shared";
import type { translatorFor } from "@/module-kit/site";

export type Translator = ReturnType<typeof translatorFor>;

/** The time until then, in its two largest units, as in "6 days and 23 hours". */
export function timeLeft(t: Translator, until: Date, now: Date): string {
  const ms = until.getTime() - now.getTime();
  const minutes = Math.max(1, Math.round(ms / MINUTE_MS));
  if (minutes < 60) return t("skyblock.seasons.left.minutes", { minutes });
  if (minutes < DAY_MS / MINUTE_MS)
    return t("skyblock.seasons.left.hours", {
      hours: Math.floor(minutes / 60),
      minutes: minutes % 60,
    });
  const hours = Math.round(ms / HOUR_MS);
  return t("skyblock.seasons.left.days", { days: Math.floor(hours / 24), hours: hours % 24 });
}
