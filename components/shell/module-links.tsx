import { notFound } from "next/navigation";
import type { ModulePage } from "@/lib/core/module-api/module";
import { activeModules, isModuleOn } from "@/lib/core/module-api/switches";
import type { ModuleId } from "@/lib/platform/base/manifests";
import type { MessageKey } from "@/lib/platform/i18n/translator";
import { currentSite } from "@/lib/platform/site/site";
import { titled } from "./titled";

/**
 * Answers 404 if the module is off. Call it first in each of a module's pages and server actions.
 */
export function moduleOrNotFound(id: ModuleId): void {
  if (!isModuleOn(currentSite().db, id)) notFound();
}

/**
 * The `generateMetadata` of a module's page. While the module is off, the 404 page must not have
 * the module's name as its title.
 */
export const moduleTitle = (id: ModuleId) => async () => {
  moduleOrNotFound(id);
  return titled(`${id}.module.name`)();
};

/** The links that the active modules add to a menu. */
export const moduleLinks = (t: (key: MessageKey) => string, menu: ModulePage["menu"]) =>
  activeModules(currentSite().db).flatMap(({ id, pages = [] }) =>
    pages
      .filter((page) => page.menu === menu)
      .map(({ href, title = `${id}.module.name` }) => [href, t(title)] as const),
  );
