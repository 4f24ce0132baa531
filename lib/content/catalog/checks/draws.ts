import { groupBy } from "@/lib/platform/base/lists";
import { byRarity, RARITIES, type ByRarity } from "@/lib/platform/base/rarity";
import { openables, type Booster, type Catalog, type Group } from "../catalog";
import { at, error, warning, type Finding, type Place } from "../finding";
import { canBeDrawn, guaranteedWeights, meetsGuarantee, totalWeight } from "../pool";
import { boosterChances, boosterContent, DEFAULT_CHANCES, entriesOf, groupContent } from "./damage";

function checkSum(chances: ByRarity<number>, place: Place): Finding[] {
  const total = Number(totalWeight(chances).toFixed(4));
  if (total === 100) return [];
  const terms = RARITIES.map((rarity) => `${rarity} ${chances[rarity]}`).join(" + ");
  const gap = Number(Math.abs(100 - total).toFixed(4));
  const key = total > 100 ? "chances_sum.over" : "chances_sum.under";
  return [at(place, error(key, { terms, total, gap }), [place])];
}

export function* checkChances({ settings, boosters }: Catalog): Generator<Finding> {
  const chances = byRarity((rarity) => settings.rarities[rarity].chance);
  yield* checkSum(chances, ["config", "rarities"]);
  for (const [id, { rarities }] of boosters) {
    if (rarities) yield* checkSum(rarities, ["boosters", id, "rarities"]);
  }
}

function* checkGroup({ id, ...group }: Group): Generator<Finding> {
  const place: Place = ["groups", id];
  const dropPlace: Place = [...place, "package_drop_chance"];
  const content = groupContent(id);
  if (group.cards.length === 0) {
    yield at(place, warning("empty_collection", { id }), content);
  } else if (group.pack && !canBeDrawn(group.pack.pool)) {
    yield at(place, error("empty_pool.pack", { id }), [...content, ...DEFAULT_CHANCES]);
  } else if (group.package_drop_chance > 0 && group.event) {
    yield at(dropPlace, warning("never_dropped.event", { id }));
  } else if (group.package_drop_chance > 0 && group.droppedBy.size === 0) {
    const entities = group.cards.map((card): Place => ["cards", card.id, "entity"]);
    const needs: Place[] = [...content, [...place, "mobs"], ["config", "tags"], ...entities];
    yield at(dropPlace, warning("never_dropped.no_mob", { id }), needs);
  }
  const free = (group.cards.at(-1)?.number ?? 0) + 1;
  for (const [number, [first, ...others]] of groupBy(group.cards, (card) => card.number)) {
    for (const card of others) {
      const own: Place = ["cards", card.id, "number"];
      const remark = warning("duplicate_number", { number, id: first.id, free });
      yield at(own, remark, [own, ["cards", first.id, "number"]]);
    }
  }
}

function* checkBooster(catalog: Catalog, booster: Booster): Generator<Finding> {
  const { id, pool } = booster;
  if (canBeDrawn(pool)) return;
  const hasFitCard = RARITIES.some((r) => meetsGuarantee(pool, r) && pool.cards[r].length > 0);
  const needs = [
    ...boosterContent(catalog, booster),
    ...(hasFitCard ? boosterChances(booster) : []),
  ];
  if (pool.guarantee === undefined || RARITIES.every((rarity) => pool.cards[rarity].length === 0)) {
    yield at(["boosters", id], error("empty_pool.booster", { id }), needs);
  } else {
    const remark = error("unmeetable_guarantee", { id, rarity: pool.guarantee });
    yield at(["boosters", id, "guaranteed_rarity"], remark, needs);
  }
}

function drawableCards(catalog: Catalog): Set<string> {
  const drawn = new Set<string>();
  for (const { pool } of openables(catalog)) {
    const weights = pool.size === 1 ? guaranteedWeights(pool) : pool.weights;
    for (const rarity of RARITIES.filter((rarity) => weights[rarity] > 0)) {
      for (const card of pool.cards[rarity]) drawn.add(card.id);
    }
  }
  return drawn;
}

export function* checkPools(catalog: Catalog): Generator<Finding> {
  for (const group of catalog.groups.values()) yield* checkGroup(group);
  for (const booster of catalog.boosters.values()) yield* checkBooster(catalog, booster);

  const drawn = drawableCards(catalog);
  const sources: Place[] = [
    entriesOf("boosters"),
    ...DEFAULT_CHANCES,
    ...[...catalog.boosters.keys()].flatMap((id) =>
      ["collections", "extra_cards", "rarities"].map((key): Place => ["boosters", id, key]),
    ),
  ];
  for (const { id: group, event, cards } of catalog.groups.values()) {
    for (const { id, rarity } of cards.filter((card) => !drawn.has(card.id))) {
      const remark = warning(`unobtainable_card.${event ? "event" : "chance"}`, {
        id,
        group,
        rarity,
      });
      yield at(["cards", id], remark, [["cards", id, "rarity"], ...sources]);
    }
  }
}
