import type { GameNotice } from "@/lib/contracts/protocol/game-notices";
import type { Voice } from "@/lib/core/game-menu/voice";
import { markTold, type UntoldNotice } from "@/lib/core/inbox/untold";
import { activeModules } from "@/lib/core/module-api/switches";
import { findDeclared } from "@/lib/platform/base/manifests";
import type { Context } from "@/lib/platform/db/context";

const receiptOf = ({ player, id }: UntoldNotice) => ({ player, from: id, upTo: id });

/**
 * The lines for one player's latest notices of modules. The others stay in the inbox only, as do
 * those that their module no longer finds worth telling.
 */
export async function moduleNoticeLines(
  context: Context,
  voice: Voice,
  notices: readonly UntoldNotice[],
  most: number,
): Promise<GameNotice[]> {
  const lines: GameNotice[] = [];
  const dropped: UntoldNotice[] = [];
  for (const notice of notices.toReversed()) {
    const owner = findDeclared("noticeKinds", notice.kind)?.module;
    const menu = activeModules(context.db).find(({ id }) => id === owner)?.menu;
    const line = lines.length < most && (await menu?.wordNotice?.({ ...voice, context }, notice));
    if (line) lines.unshift({ ...line, receipt: receiptOf(notice) });
    else dropped.push(notice);
  }
  await markTold(context.db, dropped.map(receiptOf));
  return lines;
}
