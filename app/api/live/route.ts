import { liveStream } from "@/lib/api/live-stream";
import { problemFor } from "@/lib/api/problem";
import { currentViewer } from "@/lib/auth/adapter/viewer";
import { Refusal } from "@/lib/base/refusal";
import { liveCatalog } from "@/lib/config/versions";
import { CLIENT_ADDRESS_HEADER, currentSite } from "@/lib/site/site";

export async function GET(request: Request) {
  try {
    const { db, live } = currentSite();
    const viewer = await currentViewer();
    if (!viewer && !(await liveCatalog(db)).settings.web.public)
      throw new Refusal("unauthenticated", "Sign in first.");
    const player = viewer?.player?.uuid;
    const key = player ?? viewer?.account?.id ?? request.headers.get(CLIENT_ADDRESS_HEADER) ?? "";
    const asked = new URL(request.url).searchParams;
    return liveStream(live, {
      key,
      isVisitor: !viewer,
      player,
      market: asked.has("market"),
      module: asked.get("module") ?? undefined,
      servers: asked.has("servers") && Boolean(viewer?.account),
    });
  } catch (error) {
    return problemFor(error, "opening a live stream");
  }
}

// Next.js would answer it with GET, and never read or close the stream.
export const HEAD = () => new Response(null, { status: 405 });
