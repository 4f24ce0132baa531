import { notFound } from "next/navigation";
import type { ModulePage } from "@/lib/core/module-api/module";
import { activeModules, isModuleOn } from "@/lib/core/module-api/switches";
import type { ModuleId } from "@/lib/platform/base/manifests";
import type { MessageKey } from "@/lib/platform/i18n/translator";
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

/** The links that the modules which are on add to a menu. */
export const moduleLinks = (t: (key: MessageKey) => string, menu: ModulePage["menu"]) =>
  activeModules(currentSite().db).flatMap(({ id, pages = [] }) =>
    pages
      .filter((page) => page.menu === menu)
      .map(({ href, title = `${id}.module.name` }) => [href, t(title)] as const),
  );
