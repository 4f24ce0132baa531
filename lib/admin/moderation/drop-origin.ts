import { mobName } from "@/lib/contracts/minecraft/mobs";
import { ENVIRONMENTS } from "@/lib/contracts/minecraft/worlds";
import type { Locale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import type { LoggedOperation } from "./log";

/** The mob and the world of a drop, in words. Each is null if the operation did not record it. */
export function dropOrigin({ kind, detail }: LoggedOperation, locale: Locale) {
  if (kind !== "drop") return { mob: null, world: null };
  const environment = ENVIRONMENTS.find((one) => one === detail.environment);
  const dimension = environment ? translatorFor(locale)(`log.worlds.${environment}`) : null;
  return {
    mob: detail.mob ? mobName(String(detail.mob), locale) : null,
    world: dimension && detail.world ? `${dimension} (${detail.world})` : dimension,
  };
}
