import { FILLED_IN, type Personal } from "@/components/ui/personal";
import { currentDraft, currentViewer } from "@/lib/core/auth/adapter/viewer";
import { ANY_PLAYER, leaveBlank, type Notices, type Reading } from "@/lib/core/auth/page-drafts";
import type { Player } from "@/lib/core/players/queries";
import { currentSite } from "@/lib/platform/site/site";
import { currentNotices } from "./page-context";

// In a cached page, `load` runs again for every answer, outside Next.js. It therefore cannot read
// the request, and the cache keeps whatever it closes over.

/** A value that depends on the time. */
export async function forEachAnswer<Value>(load: (reading: Pick<Reading, "asOf">) => Value) {
  const draft = await currentDraft();
  const text = draft
    ? FILLED_IN + leaveBlank(draft, load)
    : JSON.stringify(load({ asOf: currentSite().now() }));
  return text as Personal<Value>;
}

/** What a page shows of the signed-in player, or null if there is none. */
export async function forPlayer<Value>(
  load: (player: Player, notices: Notices) => Value | Promise<Value>,
) {
  const draft = await currentDraft();
  if (draft?.viewer === ANY_PLAYER) {
    const mark = leaveBlank(draft, ({ player, notices }) => player && load(player, notices));
    return (FILLED_IN + mark) as Personal<Value | null>;
  }
  const [viewer, notices] = await Promise.all([currentViewer(), currentNotices()]);
  const value = viewer?.player ? await load(viewer.player, notices) : null;
  return JSON.stringify(value) as Personal<Value | null>;
}
