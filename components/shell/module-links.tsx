import { notFound } from "next/navigation";
import type { ModuleId } from "@/lib/core/module-api/module";
import { activeModules, isModuleOn } from "@/lib/core/module-api/switches";
import { currentSite } from "@/lib/platform/site/site";
import { titled } from "./titled";

/** Comes first in each of a module's pages and server actions. */
export function moduleOrNotFound(id: ModuleId): void {
  if (!isModuleOn(currentSite().db, id)) notFound();
}

/** The `generateMetadata` of a module's page, whose 404 must not bear its name. */
export const moduleTitle = (id: ModuleId) => async () => {
  moduleOrNotFound(id);
  return titled(`${id}.module.name`)();
};

export function moduleLinks(
  t: (key: `${ModuleId}.module.name`) => string,
  kind: "sitePage" | "adminPage",
): [href: string, text: string][] {
  return activeModules(currentSite().db).flatMap(({ id, [kind]: href }) =>
    href ? [[href, t(`${id}.module.name`)]] : [],
  );
}
