import { openApiDocument } from "@/lib/api/openapi";
import { activeModules } from "@/lib/core/module-api/switches";
import { currentSite } from "@/lib/platform/site/site";

export function GET() {
  const { db, siteUrl } = currentSite();
  return Response.json(openApiDocument(siteUrl, activeModules(db)));
}
