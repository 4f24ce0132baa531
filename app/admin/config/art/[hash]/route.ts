import { adminRoute } from "@/lib/api/admin-route";
import { ART_PATTERN } from "@/lib/content/catalog/art-reference";
import { encodeLogo } from "@/lib/core/art/brand-pictures";
import { findImage } from "@/lib/core/art/images";
import { Refusal } from "@/lib/platform/base/refusal";

export const GET = adminRoute(async ({ site, request, params: { hash = "" } }) => {
  const png = ART_PATTERN.test(hash) && (await findImage(site.db, hash));
  if (!png) throw new Refusal("not_found", "No upload has this name.");
  const isLogo = new URL(request.url).searchParams.get("as") === "logo.webp";
  const { bytes, type } = isLogo
    ? await encodeLogo(site.db, hash)
    : { bytes: png, type: "image/png" };
  return new Response(new Uint8Array(bytes), {
    headers: { "content-type": type, "cache-control": "private, max-age=86400" },
  });
});
