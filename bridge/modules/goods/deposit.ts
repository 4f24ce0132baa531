import { randomUUID } from "node:crypto";
import { GOODS_ROUTES, type Sale } from "@/lib/modules/goods/protocol";
import { isOutage, isRefusedBySite, readEntityData } from "@/module-kit/bridge";
import type { Bridge, Game } from "@/module-kit/bridge";
import { errorMessage } from "@/module-kit/shared";
import { runMove } from "./run-move";
import { sessionOf, whyUnavailable, workshopOf, type Goods } from "./session";
import { msUntilSave, nextSave } from "./shared-save";
import { tellNews, type News } from "./talk/news";
import { forgetCopy, guessBytes, makeCopy, readCopy, rehearse, type Copy } from "./world/copies";
import { DESKS } from "./world/functions";
import { taking } from "./world/moves";
import type { Workshop } from "./world/workshop";

type Approve = (checked: { asset: string; amount: number }) => Promise<boolean>;

/** "inexact" means that the bytes were not the stack's own. Undefined if `approve` said no. */
type Offered = News | "inexact" | undefined;

interface Request {
  goods: Goods;
  workshop: Workshop;
  copy: Copy;
  sale: Sale | undefined;
  approve: Approve | undefined;
}

/** A copy that waits for a save keeps its desk, so one player may use only a few. */
const DESKS_PER_PLAYER = 4;
const FAILED: News = { kind: "failed" };

async function take({ goods, workshop, copy, sale }: Request, nbt: string): Promise<News> {
  const { bridge } = goods;
  if (workshopOf(goods)?.game !== workshop.game)
    return { kind: whyUnavailable(bridge) ?? "failed" };
  const { id, player } = copy;
  const { game, dataVersion } = workshop;
  const name = bridge.online.get(player)?.name;
  const move = { kind: "deposit", id, player, name, nbt, dataVersion, sale } as const;
  const result = await runMove(goods, game, move, taking(workshop, copy));
  if (result === "done" || result === "unknown") return { kind: "taken" };
  if (result === "changed") return { kind: "hand_changed" };
  return result === "creative" || result === "several_tridents" ? { kind: result } : FAILED;
}

/** Takes the stack if the site accepts these bytes, and if the game finds them to be its own. */
async function offer(request: Request, bytes: Buffer, isPlain = false): Promise<Offered> {
  const { goods, workshop, copy, sale, approve } = request;
  const [nbt, { dataVersion }] = [bytes.toString("base64"), workshop];
  const checked = await goods.bridge.site(
    GOODS_ROUTES.checkGoods,
    { nbt, dataVersion, sale },
    { player: copy.player },
  );
  const proof = isPlain ? "exact" : await goods.inTurn(() => rehearse(workshop, copy, bytes));
  if (proof === "failed") goods.workshop = undefined;
  if (proof !== "exact") return proof === "inexact" ? proof : { kind: proof };
  // This comes after the proof, because a wrong guess at the bytes names another item.
  if (approve && !(await approve(checked))) return undefined;
  return goods.inTurn(() => take(request, nbt));
}

/** Most stacks leave at once, because the game can print them. */
async function offerAsPrinted(request: Request) {
  const guess = await guessBytes(request.workshop, request.copy);
  if (!guess) return "inexact";
  return offer(request, guess.bytes, guess.isPlain).catch((error: unknown) => {
    if (isRefusedBySite(error) && error.code === "goods_unreadable") return "inexact" as const;
    throw error;
  });
}

/** The others stay with their player until a save has written their bytes. */
async function offerAsSaved(request: Request): Promise<News | undefined> {
  const { goods, workshop, copy } = request;
  const seconds = Math.max(1, msUntilSave(goods) / 1000);
  await tellNews(goods.bridge, copy.player, { kind: "keep_in_slot", seconds });
  const bytes = (await nextSave(goods)) ? await readCopy(workshop, copy) : undefined;
  if (bytes === "too_large") return { kind: bytes };
  const news = bytes ? await offer(request, bytes) : FAILED;
  return news === "inexact" ? FAILED : news;
}

async function examine(request: Request): Promise<News | undefined> {
  const result = await makeCopy(request.workshop, request.copy);
  if (result === "empty") return { kind: "empty_hand" };
  if (result === "creative") return { kind: "creative" };
  if (result !== "done" && result !== "bulky") return FAILED;
  try {
    // Printing a bulky stack could take more than a reply may hold.
    const news = result === "bulky" ? "inexact" : await offerAsPrinted(request);
    return news === "inexact" ? await offerAsSaved(request) : news;
  } finally {
    await forgetCopy(request.workshop, request.copy).catch(() => {});
  }
}

async function deposit(bridge: Bridge, game: Game, player: string, sale?: Sale, approve?: Approve) {
  const goods = sessionOf(bridge);
  const workshop = goods && workshopOf(goods);
  if (workshop?.game !== game || !goods)
    return { kind: whyUnavailable(bridge) ?? "failed" } as const;
  const selected = await game.ask(`data get entity ${player} SelectedItemSlot`, readEntityData);
  if (selected === null) return FAILED;
  const { desks } = goods;
  const place = `${player} ${selected}`;
  const own = [...desks.values()].filter((one) => one.startsWith(player));
  const desk = DESKS.find((one) => !desks.has(one));
  if (!desk || own.includes(place) || own.length >= DESKS_PER_PLAYER)
    return { kind: "busy" } as const;
  desks.set(desk, place);
  const copy = { desk, id: randomUUID(), player, slot: Number(selected) };
  return examine({ goods, workshop, copy, sale, approve }).finally(() => desks.delete(desk));
}

/**
 * Deposits the stack in a player's hand, and lists it if there is a `sale`. `approve` has the last
 * word once the site has accepted. Returns when the stack has left or has been refused, and never
 * throws. The site credits the stack after the next save.
 */
export async function depositHeld(...request: Parameters<typeof deposit>): Promise<void> {
  const [bridge, , player] = request;
  const news = await deposit(...request).catch((error: unknown): News => {
    if (isRefusedBySite(error)) return { kind: "refused", code: error.code };
    if (!isOutage(error)) bridge.log(`Trouble depositing goods: ${errorMessage(error)}`);
    return FAILED;
  });
  if (news) await tellNews(bridge, player, news);
}
