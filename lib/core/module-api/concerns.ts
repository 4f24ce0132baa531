import type { Context } from "@/lib/platform/db/context";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { ModuleConcern } from "./module";
import { activeModules } from "./switches";

export async function concernsOfModules(context: Context, locale: Locale) {
  const asked = activeModules(context.db).map(
    async ({ concerns }): Promise<ModuleConcern[]> => (await concerns?.(context, locale)) ?? [],
  );
  return (await Promise.all(asked)).flat();
}
