import { adminRoute } from "@/lib/api/admin-route";
import { ART_PATTERN } from "@/lib/content/catalog/art-reference";
import { findImage } from "@/lib/core/art/images";
import { Refusal } from "@/lib/platform/base/refusal";

export const GET = adminRoute(async ({ site, params: { hash = "" } }) => {
  const png = ART_PATTERN.test(hash) && (await findImage(site.db, hash));
  if (!png) throw new Refusal("not_found", "No upload has this name.");
  return new Response(new Uint8Array(png), {
    headers: { "content-type": "image/png", "cache-control": "private, max-age=86400" },
  });
});
