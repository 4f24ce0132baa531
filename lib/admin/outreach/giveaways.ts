import { and, desc, eq, getTableColumns, lt } from "drizzle-orm";
import { requireAsset, type Catalog } from "@/lib/content/catalog/catalog";
import { serverLocale } from "@/lib/content/catalog/game-language";
import { requireCurrentIds } from "@/lib/content/config/versions";
import { byIdRequest } from "@/lib/contracts/protocol/fields";
import { loadGiftStacks } from "@/lib/core/announcements/gift-stacks";
import { giveaways, giveawayStacks } from "@/lib/core/announcements/tables";
import { textIn } from "@/lib/core/announcements/wording";
import { auditChange } from "@/lib/core/audit/audit";
import { actorName } from "@/lib/core/auth/actor-names";
import { command } from "@/lib/core/ledger/command";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { actorRef, requireAdmin } from "@/lib/platform/base/actor";
import type { Stack } from "@/lib/platform/base/asset";
import { toPage } from "@/lib/platform/base/lists";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { onlyRow } from "@/lib/platform/db/raw";
import { requireOwnGame, siteMode } from "@/lib/platform/db/site-mode";
import { audienceAt, countRecipients } from "./recipients";
import { giveawayRequest } from "./requests";

const PAGE_SIZE = 20;

/** Only records the gift. `handOutGiveaways` then gives it in the background. */
export const startGiveaway = command({
  name: "giveaway",
  input: giveawayRequest,
  authorize: requireAdmin,
  async run(turn, { texts, stacks, seenWithinDays }) {
    const { tx, catalog, now, actor } = turn;
    await requireOwnGame(tx);
    for (const { asset } of stacks) requireAsset(catalog, asset);
    const audience = audienceAt(now, seenWithinDays);
    const expected = await countRecipients(tx, audience);
    const { id } = onlyRow(
      await tx
        .insert(giveaways)
        .values({ actor: actorRef(actor), texts, expected, ...audience })
        .returning({ id: giveaways.id }),
    );
    await tx
      .insert(giveawayStacks)
      .values(
        stacks.map(({ asset, amount }) => ({ giveaway: id, assetId: assetIdOf(asset), amount })),
      );
    await requireCurrentIds(tx, catalog);
    const reason = textIn(texts, serverLocale(catalog));
    const detail = { count: expected, giveaway: id };
    await auditChange(turn, { action: "giveaway", reason, detail });
    return { id, expected };
  },
});

/** Waits for the batch under way. Those who have their gift keep it. */
export const stopGiveaway = command({
  name: "giveaway-stop",
  input: byIdRequest,
  authorize: requireAdmin,
  async run(turn, { id }) {
    const [stopped] = await turn.tx
      .update(giveaways)
      .set({ state: "stopped" })
      .where(and(eq(giveaways.id, id), eq(giveaways.state, "running")))
      .returning();
    if (!stopped) return { id };
    const reason = textIn(stopped.texts, serverLocale(turn.catalog));
    const detail = { count: stopped.reached };
    await auditChange(turn, { action: "giveaway_stop", reason, detail });
    return { id };
  },
});

type Obstacle = "mirror" | "money" | "item";

/** Why these stacks cannot be given for now, if anything. The gift waits until that changes. */
export function obstacleTo(
  catalog: Catalog,
  isMirror: boolean,
  stacks: readonly Stack[],
): Obstacle | undefined {
  if (isMirror) return "mirror";
  try {
    for (const { asset } of stacks) requireAsset(catalog, asset);
    return undefined;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.code === "money_disabled" ? "money" : "item";
  }
}

/** The gifts to all players, newest first. The caller checks access. */
export async function listGiveaways(db: Db, catalog: Catalog, after?: number) {
  const rows = await db
    .select({ ...getTableColumns(giveaways), by: actorName(giveaways.actor) })
    .from(giveaways)
    .where(after ? lt(giveaways.id, after) : undefined)
    .orderBy(desc(giveaways.id))
    .limit(PAGE_SIZE + 1);
  const ids = rows.map(({ id }) => id);
  const [stacksOf, mode] = await Promise.all([loadGiftStacks(db, ids), siteMode(db)]);
  const listed = rows.map((row) => {
    const stacks = stacksOf(row.id);
    const obstacle =
      row.state === "running" ? obstacleTo(catalog, mode === "mirror", stacks) : undefined;
    return { ...row, stacks, obstacle };
  });
  return toPage(listed, PAGE_SIZE, (last) => last.id);
}

export type ListedGiveaway = Awaited<ReturnType<typeof listGiveaways>>["rows"][number];
