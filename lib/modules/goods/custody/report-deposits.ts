import { and, eq, isNull } from "drizzle-orm";
import {
  addMs,
  errorMessage,
  isRefusal,
  MINUTE_MS,
  parseInput,
  type Asset,
} from "@/module-kit/shared";
import {
  assets,
  jobTurn,
  listItem,
  liveCatalog,
  refreshServerPages,
  registerPlayers,
  requireServer,
  type Actor,
  type Context,
  type Db,
  type PlayerTurn,
} from "@/module-kit/site";
import {
  depositReport,
  type DepositResult,
  type Sale,
  type SaleResult,
  type TakenStack,
} from "../protocol";
import { goodsSettings, saleCurrency } from "../settings";
import { readStack } from "../stack";
import { goodsDeposits } from "../tables";
import { decodeBase64 } from "./admit";
import { recordDeposit } from "./credit";

/** If the site stopped between a credit and its sale, a repeat this soon still makes the sale. */
const SALE_WINDOW_MS = 10 * MINUTE_MS;

type Server = Extract<Actor, { kind: "server" }>;
type Origin = Pick<typeof goodsDeposits.$inferInsert, "id" | "serverId" | "claimant">;

async function findDeposit(db: Db, id: string) {
  const { player, amount, state, sale, createdAt } = goodsDeposits;
  const [row] = await db
    .select({ player, asset: assets.name, amount, state, sale, createdAt })
    .from(goodsDeposits)
    .leftJoin(assets, eq(assets.id, goodsDeposits.assetId))
    .where(eq(goodsDeposits.id, id));
  return row;
}

async function keepUnreadable(turn: PlayerTurn, origin: Origin, taken: TakenStack, why: string) {
  const { tx, now, player } = turn;
  const { dataVersion, nbt } = taken;
  await tx
    .insert(goodsDeposits)
    .values({
      ...{ ...origin, player, dataVersion, unreadable: Buffer.from(nbt, "base64"), amount: 0 },
      ...{ state: "uncertain", detail: why.replaceAll("\0", "").toWellFormed(), createdAt: now },
    })
    .onConflictDoNothing();
  await refreshServerPages(tx);
}

async function record(turn: PlayerTurn, origin: Origin, taken: TakenStack): Promise<void> {
  const { nbt, dataVersion, uncertain: isUncertain = false, mark, detail } = taken;
  // A site that was restored from a backup may not know the player. This also locks them.
  await registerPlayers(turn.tx, [{ ...taken.player, joined: false }], turn.now);
  let stack;
  try {
    // The stack has left the game, so the owner's limits and bans no longer apply to it.
    stack = await readStack(decodeBase64(nbt), dataVersion);
  } catch (error) {
    return keepUnreadable(turn, origin, taken, errorMessage(error));
  }
  await recordDeposit(turn, stack, {
    ...origin,
    mark,
    ...(isUncertain && { detail, isUncertain }),
  });
  if (isUncertain) await refreshServerPages(turn.tx);
}

interface Credited {
  id: string;
  player: string;
  asset: Asset;
  amount: number;
}

/** Lists a credited stack with the market's own command. The deposit's id makes it happen once. */
async function sell(context: Context, actor: Server, deposit: Credited, sale: Sale) {
  const { db } = context;
  const { id, player, asset, amount } = deposit;
  const { price, currency = saleCurrency(await goodsSettings(db), await liveCatalog(db)) } = sale;
  const caller = { actor, idempotencyKey: `goods-sale:${id}` };
  const terms = { asset, amount, price, currency, match: true };
  const result = await listItem(context, caller, player, terms).then(
    ({ id: listing, matched, standing }): SaleResult => ({
      ...{ price, currency },
      ...(standing !== 0 && { listing }),
      ...(matched && matched.amount > 0 && { matched }),
    }),
    (error: unknown): SaleResult => {
      if (isRefusal(error)) return { refusal: error.code };
      throw error;
    },
  );
  await db
    .update(goodsDeposits)
    .set({ sale: result })
    .where(and(eq(goodsDeposits.id, id), isNull(goodsDeposits.sale)));
  return result;
}

async function receive(context: Context, actor: Server, claimant: string, taken: TakenStack) {
  const { id } = taken;
  const earlier = await findDeposit(context.db, id);
  if (!earlier)
    await jobTurn(context, (job) =>
      record(
        { ...job, actor, player: taken.player.uuid },
        { id, serverId: actor.id, claimant },
        taken,
      ),
    );
  const stored = earlier ?? (await findDeposit(context.db, id));
  if (!stored) throw new Error(`The deposit ${id} was not recorded.`);
  const { player, asset, amount, state, createdAt } = stored;
  const isSaleDue = state === "credited" && context.now() < addMs(createdAt, SALE_WINDOW_MS);
  const sale =
    stored.sale ??
    (taken.sale && !taken.uncertain && asset && isSaleDue
      ? await sell(context, actor, { id, player, asset, amount }, taken.sale)
      : undefined);
  const result = state === "uncertain" || state === "dismissed" ? "held" : "credited";
  return { id, result, repeated: earlier !== undefined, asset, amount, sale } as const;
}

/**
 * Receives stacks that a server has already taken from their players. It refuses none, whatever the
 * state of the player, the server or the module, since the report may be the only copy left.
 */
export async function reportGoodsDeposits(context: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const { claimant, deposits } = parseInput(depositReport, input);
  const results: DepositResult[] = [];
  for (const taken of deposits) results.push(await receive(context, actor, claimant, taken));
  return { deposits: results };
}
