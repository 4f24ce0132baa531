import { and, desc, eq, getTableColumns, inArray, lt } from "drizzle-orm";
import { requireAsset, type Catalog } from "@/lib/content/catalog/catalog";
import { serverLocale } from "@/lib/content/catalog/game-language";
import { requireCurrentIds } from "@/lib/content/config/versions";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { byIdRequest } from "@/lib/contracts/protocol/fields";
import { giveaways, giveawayStacks } from "@/lib/core/announcements/tables";
import { textIn } from "@/lib/core/announcements/wording";
import { auditChange } from "@/lib/core/audit/audit";
import { actorName } from "@/lib/core/auth/actor-names";
import { command } from "@/lib/core/ledger/command";
import { assetIdOf, assets } from "@/lib/core/ledger/tables";
import { voiceFor } from "@/lib/link/game-commands/menus/voice";
import { actorRef, requireAdmin } from "@/lib/platform/base/actor";
import { isCurrency, type Stack } from "@/lib/platform/base/asset";
import { groupBy, toPage } from "@/lib/platform/base/lists";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { onlyRow } from "@/lib/platform/db/raw";
import { requireOwnGame, siteMode } from "@/lib/platform/db/site-mode";
import { audienceAt, countRecipients } from "./recipients";
import { giveawayRequest } from "./requests";

const PAGE_SIZE = 20;

/** A stack as the audit log keeps it, in the server's language. */
function inWords(catalog: Catalog, { asset, amount }: Stack): string {
  const { item, sum } = voiceFor(catalog, null);
  return plainText(parseText(isCurrency(asset) ? sum(amount, asset) : item(asset, amount)));
}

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
    const items = stacks.map((stack) => inWords(catalog, stack)).join(", ");
    await auditChange(turn, { action: "giveaway", reason, detail: { count: expected, items } });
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

/** The stacks of these giveaways, under the names that their assets have now. */
export async function loadStacks(db: Db, ids: number[]): Promise<(id: number) => Stack[]> {
  const { giveaway, amount, assetId } = giveawayStacks;
  const rows = await db
    .select({ giveaway, asset: assets.name, amount })
    .from(giveawayStacks)
    .innerJoin(assets, eq(assets.id, assetId))
    .where(inArray(giveaway, ids))
    .orderBy(assets.name);
  const grouped = groupBy(rows, (row) => row.giveaway);
  return (id) => grouped.get(id)?.map(({ asset, amount }) => ({ asset, amount })) ?? [];
}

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
  const [stacksOf, mode] = await Promise.all([loadStacks(db, ids), siteMode(db)]);
  const listed = rows.map((row) => {
    const stacks = stacksOf(row.id);
    const obstacle =
      row.state === "running" ? obstacleTo(catalog, mode === "mirror", stacks) : undefined;
    return { ...row, stacks, obstacle };
  });
  return toPage(listed, PAGE_SIZE, (last) => last.id);
}

export type ListedGiveaway = Awaited<ReturnType<typeof listGiveaways>>["rows"][number];
