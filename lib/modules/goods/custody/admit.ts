import { and, eq, gt, sql } from "drizzle-orm";
import { addMs, DAY_MS, Refusal, type Asset } from "@/module-kit/shared";
import {
  loadItemMark,
  lockDealers,
  requireOwnGame,
  type Db,
  type PlayerTurn,
} from "@/module-kit/site";
import { findBanned } from "../bans";
import type { GoodsSettings } from "../file";
import { findItem, maxStackOf } from "../items";
import { assetOf, readStack, type ItemStack } from "../stack";
import { goodsDeposits } from "../tables";
import { groupOf, requireRunning } from "./servers";
import { goodsOwned, slotsFilledBy } from "./vault";

/** A new item takes about this much in the database besides its own bytes. */
const BYTES_OF_A_ROW = 1024;

export const bytesToStore = (stack: ItemStack): number => stack.bytes.length + BYTES_OF_A_ROW;

/** Node's decoder skips what is not base64, and would hand over a damaged stack. */
export function decodeBase64(text: string): Buffer {
  const bytes = Buffer.from(text, "base64");
  const written = bytes.toString("base64");
  if (written === text || written.replace(/={1,2}$/, "") === text) return bytes;
  throw new Refusal("goods_unreadable", "nbt must be base64, with no spaces or line breaks.");
}

interface Offered {
  nbt: string;
  dataVersion: number;
}

async function readAllowed(db: Db, settings: GoodsSettings, { nbt, dataVersion }: Offered) {
  const stack = await readStack(decodeBase64(nbt), dataVersion, {
    maxBytes: settings.max_kilobytes * 1024,
    maxNesting: settings.max_nesting,
    cardKeys: [(await loadItemMark(db)).cardKey],
  });
  if (stack.holdsCards)
    throw new Refusal("goods_cards", "This is a card or a pack, or has one inside.");
  const banned = findBanned(settings, stack.materials);
  if (banned) throw new Refusal("goods_banned", `goods.yml bans ${banned}.`);
  return stack;
}

async function requireSlots(turn: PlayerTurn, limit: number, asset: Asset, stack: ItemStack) {
  const owned = await goodsOwned(turn.tx, turn.player);
  const same = owned.find((one) => one.asset === asset);
  const maxStack = Math.max(maxStackOf(stack), same?.maxStack ?? 1);
  const merged = { asset, amount: (same?.amount ?? 0) + stack.count, maxStack };
  if (slotsFilledBy([...owned.filter((one) => one !== same), merged]) > limit)
    throw new Refusal("goods_vault_full", `A player's goods may fill ${limit} slots at most.`);
}

/**
 * An item's bytes are kept for ever, even once it is claimed. Without this limit, a player could
 * fill the disk by depositing a book, claiming it and changing one letter, over and over.
 */
async function requireAllowance({ tx, now, player }: PlayerTurn, kilobytes: number, bytes: number) {
  const { newBytes, createdAt } = goodsDeposits;
  const [today] = await tx
    .select({ bytes: sql`coalesce(sum(${newBytes}), 0)`.mapWith(Number) })
    .from(goodsDeposits)
    .where(
      and(
        eq(goodsDeposits.player, player),
        sql`${newBytes} > 0`,
        gt(createdAt, addMs(now, -DAY_MS)),
      ),
    );
  if ((today?.bytes ?? 0) + bytes > kilobytes * 1024)
    throw new Refusal(
      "goods_daily_limit",
      `In 24 hours, a player may deposit ${kilobytes} kB of items that are new to the site.`,
    );
}

/** Locks the player and reads a stack that is still in the game, or says why it must stay there. */
export async function admitStack(
  turn: PlayerTurn,
  settings: GoodsSettings,
  serverId: number,
  offered: Offered,
) {
  const { tx, player } = turn;
  const stack = await readAllowed(tx, settings, offered);
  await lockDealers(tx, player);
  await requireOwnGame(tx);
  await requireRunning(tx, serverId);
  const asset = assetOf(stack, await groupOf(tx, serverId));
  await requireSlots(turn, settings.vault_slots, asset, stack);
  if (!(await findItem(tx, asset)))
    await requireAllowance(turn, settings.daily_kilobytes, bytesToStore(stack));
  return { stack, asset };
}
