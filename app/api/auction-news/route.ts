import type { AuctionNotice } from "@/components/inbox/auction-toast";
import { destinationOf } from "@/components/inbox/wording";
import { pageContext } from "@/components/shell/page-context";
import { NO_STORE, problemFor } from "@/lib/api/problem";
import { requireOwnPlayer } from "@/lib/core/auth/adapter/viewer";
import { readInbox } from "@/lib/core/inbox/inbox";
import { shownName } from "@/lib/core/players/names";

/** A notice bears the time at which its command began, and is seen only once that has committed. */
const COMMIT_MS = 2000;

/** The signed-in player's latest unread notice about an auction since a time, or null. */
export async function GET(request: Request) {
  try {
    const { uuid } = await requireOwnPlayer();
    const { db, t, view, loadViews } = await pageContext();
    const sinceMs = Number(new URL(request.url).searchParams.get("since")) - COMMIT_MS;
    const { rows } = await readInbox(db, uuid);
    const row = rows.find(({ auction, read, at }) => auction && !read && at.getTime() > sinceMs);
    await loadViews([row?.asset]);
    const notice: AuctionNotice | undefined = row?.asset
      ? {
          id: row.id,
          sentence: t(`inbox.kinds.${row.kind}`, { name: row.other ? shownName(row.other) : "" }),
          item: view(row.asset),
          href: destinationOf(row),
        }
      : undefined;
    return Response.json(notice ?? null, { headers: NO_STORE });
  } catch (error) {
    return problemFor(error, "reading news of auctions");
  }
}
