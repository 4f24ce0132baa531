import { notFound } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ModuleId } from "@/lib/extension/module";
import { activeModules, isModuleOn } from "@/lib/extension/switches";
import { currentSite } from "@/lib/site/site";

/** Comes first in each of a module's pages and server actions. */
export function moduleOrNotFound(id: ModuleId): void {
  if (!isModuleOn(currentSite().db, id)) notFound();
}

export function useModuleLinks(kind: "sitePage" | "adminPage"): [href: string, text: string][] {
  const t = useTranslations();
  return activeModules(currentSite().db).flatMap(({ id, [kind]: href }) =>
    href ? [[href, t(`${id}.module.name`)]] : [],
  );
}
