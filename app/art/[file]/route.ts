import { liveCatalog } from "@/lib/content/config/versions";
import { artFile, skinAddress } from "@/lib/core/art/art-file";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { mayBrowse } from "@/lib/core/players/visibility";
import { sha256 } from "@/lib/platform/base/tokens";
import { currentSite } from "@/lib/platform/site/site";

// Pictures are not cached for ever: an upgrade may redraw a portrait, and an admin may set
// `web.skin_url`.
const A_WEEK = "public, max-age=604800, stale-while-revalidate=2592000";
const AN_HOUR = "public, max-age=3600";
// A skin's address can contain the player's name, so a shared cache must not serve the redirect to
// someone else.
const AN_HOUR_FOR_THE_VIEWER = "private, max-age=3600";

export async function GET(request: Request, { params }: { params: Promise<{ file: string }> }) {
  const { db } = currentSite();
  const [catalog, { file }] = await Promise.all([liveCatalog(db), params]);
  const isAvatar = file.startsWith("avatar-");
  // A viewer who may not browse gets the drawn face instead of the skin. Every UUID has a drawn
  // face, so the answer does not reveal who plays here.
  const mayFollow =
    isAvatar && (mayBrowse(catalog, null) || mayBrowse(catalog, await currentViewer()));
  const skin = mayFollow && (await skinAddress(db, catalog, file));
  if (skin)
    return new Response(null, {
      status: 302,
      headers: { location: new URL(skin).href, "cache-control": AN_HOUR_FOR_THE_VIEWER },
    });
  const image = await artFile(db, catalog, file);
  if (!image) return new Response(null, { status: 404 });

  const headers = {
    "content-type": image.type,
    "cache-control":
      image.isStandIn || (isAvatar && !mayFollow) ? "no-cache" : isAvatar ? AN_HOUR : A_WEEK,
    etag: `"${sha256(image.bytes.toString("base64")).slice(0, 16)}"`,
  };
  const isCached = request.headers.get("if-none-match") === headers.etag;
  return new Response(isCached ? null : new Uint8Array(image.bytes), {
    status: isCached ? 304 : 200,
    headers,
  });
}
