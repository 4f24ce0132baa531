import { adminRoute } from "@/lib/api/admin-route";
import { pictureSchema, type Picture } from "@/lib/core/art/pictures";
import { encodePicture } from "@/lib/core/art/render-picture";
import { Refusal } from "@/lib/platform/base/refusal";

function describedPicture(request: Request): Picture {
  try {
    return pictureSchema.parse(JSON.parse(new URL(request.url).searchParams.get("picture") ?? ""));
  } catch {
    throw new Refusal("not_found", "This address describes no picture.");
  }
}

export const GET = adminRoute(async ({ site, request }) => {
  const { bytes, type, isStandIn } = await encodePicture(site.db, describedPicture(request));
  const caching = isStandIn ? "no-store" : "private, max-age=86400";
  return new Response(new Uint8Array(bytes), {
    headers: { "content-type": type, "cache-control": caching },
  });
});
