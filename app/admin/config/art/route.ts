import { adminRoute } from "@/lib/api/admin-route";
import { readBody } from "@/lib/api/read-json";
import { imageStore } from "@/lib/core/art/images";
import { MAX_IMAGE_MEGABYTES } from "@/lib/core/art/limits";
import { DETAILED_SIDE, readImage } from "@/lib/core/art/read-image";

export const POST = adminRoute(async ({ site, request }) => {
  const side = new URL(request.url).searchParams.has("detailed") ? DETAILED_SIDE : undefined;
  const image = await readImage(await readBody(request, MAX_IMAGE_MEGABYTES), undefined, side);
  const store = await imageStore(site);
  await store(image);
  return { art: image.art };
});
