import { liveStream } from "@/lib/api/live-stream";
import { problemFor } from "@/lib/api/problem";
import { streamRight } from "@/lib/api/stream-right";
import { liveCatalog } from "@/lib/content/config/versions";
import { sessionToken } from "@/lib/core/auth/adapter/next-auth";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { mayBrowse } from "@/lib/core/players/visibility";
import { Refusal } from "@/lib/platform/base/refusal";
import { CLIENT_ADDRESS_HEADER, currentSite } from "@/lib/platform/site/site";

const MAX_TOPICS = 10;

export async function GET(request: Request) {
  try {
    const site = currentSite();
    const { db, live } = site;
    const viewer = await currentViewer();
    if (!mayBrowse(await liveCatalog(db), viewer))
      throw new Refusal("unauthenticated", "Sign in first.");
    const player = viewer?.player?.uuid;
    const key = player ?? viewer?.account?.id ?? request.headers.get(CLIENT_ADDRESS_HEADER) ?? "";
    const asked = new URL(request.url).searchParams;
    return liveStream(live, {
      key,
      isVisitor: !viewer,
      player,
      market: asked.has("market"),
      topics: asked.getAll("module").slice(0, MAX_TOPICS),
      servers: asked.has("servers") && Boolean(viewer?.account),
      right: streamRight(site, viewer, await sessionToken()),
    });
  } catch (error) {
    return problemFor(error, "opening a live stream");
  }
}

// By default, Next.js answers HEAD by calling GET, and then never reads or closes the stream.
export const HEAD = () => new Response(null, { status: 405 });
