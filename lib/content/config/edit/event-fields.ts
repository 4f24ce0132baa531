import { saleDate } from "@/lib/content/catalog/sale-window";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { ConfigTexts } from "../load-config";
import { itemsIn, textIn } from "./data";
import { addEntry } from "./edit-entries";
import { entriesOf } from "./entry-list";
import { freeId } from "./ids";
import { readAt, setAt, type Change } from "./places";

const EVENT_DAYS = 14;
const USUAL_KILLS_PER_PACK = 25;
const BOOSTER = { cards: 3, price: 150 };

/** One thing that was set along with `event`, for the form to tell the admin. */
export type EventStep =
  | { did: "dated"; from: string; until: string }
  | { did: "addedBooster"; booster: string; kills: number }
  | { did: "restoredPack"; kills: number }
  | { did: "removedPack" | "removedDates" | "stoppedDrops" };

interface Outcome {
  files: ConfigTexts;
  steps: EventStep[];
}

const PACK_KEYS = ["package_drop_chance", "shop_price"];

const boostersNaming = (files: ConfigTexts, group: string) =>
  entriesOf(files, "boosters").ids.filter((id) =>
    itemsIn(readAt(files, ["boosters", id, "collections"]))
      .map(textIn)
      .includes(group),
  );

/**
 * Makes a collection an event that players can collect: it gets dates, and a booster takes over from
 * its pack. It starts today, since a later day would hide a collection that players may know.
 */
export function makeEvent(before: ConfigTexts, id: string, today: string): Outcome {
  const read = (key: string) => readAt(before, ["groups", id, key]);
  const changes: Change[] = [[["groups", id, "event"], true]];
  const steps: EventStep[] = [];
  if (read("active") === undefined) {
    const until = addMs(saleDate(today), (EVENT_DAYS - 1) * DAY_MS)
      .toISOString()
      .slice(0, 10);
    changes.push([["groups", id, "active"], { from: today, until }]);
    steps.push({ did: "dated", from: today, until });
  }
  const packKeys = PACK_KEYS.filter((key) => read(key) !== undefined);
  changes.push(...packKeys.map((key): Change => [["groups", id, key], undefined]));
  if (packKeys.length > 0) steps.push({ did: "removedPack" });
  const files = setAt(before, changes);
  if (boostersNaming(files, id).length > 0) return { files, steps };

  // The booster drops less often than the pack did, so that cards come at the same pace.
  const kills = Math.min(1_000_000, (Number(read("package_drop_chance")) || 0) * BOOSTER.cards);
  const booster = freeId(files, "boosters", `${id} booster`);
  const name = textIn(read("name")) || id;
  const entry = { name, ...BOOSTER, collections: [id], ...(kills > 0 && { drop_chance: kills }) };
  steps.push({ did: "addedBooster", booster, kills });
  return { files: addEntry(files, "boosters", booster, entry), steps };
}

/** Makes an event an ordinary collection. Its pack drops as in `published`, if it did there. */
export function unmakeEvent(before: ConfigTexts, id: string, published: ConfigTexts): Outcome {
  const placeOf = (key: string) => ["groups", id, key] as const;
  const changes: Change[] = [[placeOf("event"), undefined]];
  const steps: EventStep[] = [];
  if (readAt(before, placeOf("active")) !== undefined) {
    changes.push([placeOf("active"), undefined]);
    steps.push({ did: "removedDates" });
  }
  if (!readAt(before, placeOf("package_drop_chance"))) {
    const kills = Number(readAt(published, placeOf("package_drop_chance"))) || USUAL_KILLS_PER_PACK;
    changes.push([placeOf("package_drop_chance"), kills]);
    steps.push({ did: "restoredPack", kills });
  }
  const price = readAt(published, placeOf("shop_price"));
  if (price !== undefined && readAt(before, placeOf("shop_price")) === undefined)
    changes.push([placeOf("shop_price"), price]);
  const drops = boostersNaming(before, id)
    .filter((booster) => itemsIn(readAt(before, ["boosters", booster, "collections"])).length === 1)
    .map((booster): Change => [["boosters", booster, "drop_chance"], undefined])
    .filter(([place]) => readAt(before, place));
  if (drops.length > 0) steps.push({ did: "stoppedDrops" });
  return { files: setAt(before, [...changes, ...drops]), steps };
}
