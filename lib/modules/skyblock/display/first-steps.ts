import { addMs, DAY_MS } from "@/module-kit/shared";
import type { Db } from "@/module-kit/site";
import { productionOf } from "../bonus/queries";
import { membershipOf, membersOf, skyPlayerOf } from "../islands/queries";
import { currentSeason } from "../seasons/calendar";
import type { Sky } from "../store/sky";
import type { PlayerFigures } from "./figures";

/** Nothing records the steps. Without this limit, one that is undone would bring the list back. */
const NEWCOMER_DAYS = 7;

/** The starter island's own tree is not counted, so any of these was planted. */
const TREE = /_(sapling|propagule|log)$/;

/**
 * What a newcomer is advised to do, and which of it they have done. There is no list once only the
 * last step is left, since one may well play alone.
 */
export async function firstStepsOf(
  db: Db,
  sky: Sky,
  now: Date,
  player: string,
  own: PlayerFigures,
) {
  const { faction, joinedAt } = await skyPlayerOf(db, player);
  if (!faction || !joinedAt || addMs(joinedAt, NEWCOMER_DAYS * DAY_MS) <= now) return [];
  const [{ settings }, season] = [sky, currentSeason(sky, now)];
  const island = (await membershipOf(db, player))?.island;
  const [crew, made] = await Promise.all([
    island ? membersOf(db, island.id) : [],
    productionOf(db, player, season.number),
  ]);
  const blocks = Object.keys(island?.counts ?? {});
  const products = settings.products[season.specialisations[faction]];
  const { today = [], waiting = 0 } = own.quests ?? {};
  const hasQuested = own.credits > 0 || waiting > 0 || today.some(({ state }) => state !== "open");
  const hasFarm = blocks.includes("minecraft:farmland") && blocks.some((one) => TREE.test(one));
  const steps = (
    [
      ["faction", true],
      ["island", island !== undefined],
      ["quest", today.length > 0 ? hasQuested : undefined],
      ["farm", hasFarm],
      [
        "season",
        products.length > 0 ? made.some(({ item }) => products.includes(item)) : undefined,
      ],
      ["friends", settings.max_members > 1 ? crew.length > 1 : undefined],
    ] as const
  ).flatMap(([step, isDone]) => (isDone === undefined ? [] : [{ step, isDone }]));
  return steps.every(({ step, isDone }) => isDone || step === "friends") ? [] : steps;
}
