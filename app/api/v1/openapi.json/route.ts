import { openApiDocument } from "@/lib/api/openapi";
import { activeModules } from "@/lib/extension/switches";
import { currentSite } from "@/lib/site/site";

export function GET() {
  const { db, siteUrl } = currentSite();
  return Response.json(openApiDocument(siteUrl, activeModules(db)));
}
