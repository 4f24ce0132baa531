import { editorFacts } from "@/lib/modules/skyblock/admin/editor-facts";
import { localeField } from "@/lib/modules/skyblock/admin/preview";
import { moduleAdminRoute } from "@/module-kit/pages";

export const GET = moduleAdminRoute("skyblock", ({ site, request }) =>
  editorFacts(site, localeField.parse(new URL(request.url).searchParams.get("locale"))),
);
