import { liveCatalog } from "@/lib/content/config/versions";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { isModuleOn } from "@/lib/core/module-api/switches";
import { mayBrowse } from "@/lib/core/players/visibility";
import type { ModuleId } from "@/lib/platform/base/manifests";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { currentSite } from "@/lib/platform/site/site";
import { problemFor } from "./problem";

export interface DrawnPicture {
  type: "image/png" | "image/webp";
  bytes: Buffer;
  /** Changes whenever the picture does. An address that has it as its `v` is cached for a week. */
  version: string;
}

const notFound = () => new Response(null, { status: 404 });

/** Serves one of a module's pictures to those who may browse the site, while the module is on. */
export async function servePicture(
  id: ModuleId,
  request: Request,
  draw: (db: Db) => Promise<DrawnPicture | undefined>,
): Promise<Response> {
  const { db } = currentSite();
  if (!isModuleOn(db, id)) return notFound();
  const catalog = await liveCatalog(db);
  if (!mayBrowse(catalog, null) && !mayBrowse(catalog, await currentViewer()))
    return problemFor(new Refusal("unauthenticated", "Sign in first."), "serving a picture");
  const picture = await draw(db);
  if (!picture) return notFound();
  const isCurrent = new URL(request.url).searchParams.get("v") === picture.version;
  return new Response(new Uint8Array(picture.bytes), {
    headers: {
      "content-type": picture.type,
      "cache-control": isCurrent ? "private, max-age=604800" : "private, no-cache",
    },
  });
}
