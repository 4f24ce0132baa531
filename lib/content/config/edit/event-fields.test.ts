import { expect, test } from "vitest";
import { SMALL_TEXTS } from "@/test/configs";
import { loadConfig } from "../load-config";
import { makeEvent, unmakeEvent } from "./event-fields";
import { readAt } from "./places";

const GAME = { groups: SMALL_TEXTS.groups, cards: SMALL_TEXTS.cards };

test("a new event gets dates, and a booster that drops in place of its pack", () => {
  const { files, steps } = makeEvent(GAME, "nature", "2099-12-25");
  expect(steps).toEqual([
    { did: "dated", from: "2099-12-25", until: "2100-01-07" },
    { did: "removedPack" },
    { did: "addedBooster", booster: "nature_booster", kills: 60 },
  ]);
  const { catalog, problems } = loadConfig(files);
  expect(problems).toEqual(loadConfig(GAME).problems);
  expect(catalog.boosters.get("nature_booster")).toMatchObject({
    collections: ["nature"],
    drop_chance: 60,
  });
  expect(makeEvent(files, "nature", "2100-06-01")).toEqual({ files, steps: [] });
});

test("an event that is unticked gets its published pack back", () => {
  const { files } = unmakeEvent(makeEvent(GAME, "nature", "2099-12-25").files, "nature", GAME);
  expect(readAt(files, ["groups", "nature"])).toEqual(readAt(GAME, ["groups", "nature"]));
  expect(readAt(files, ["boosters", "nature_booster", "drop_chance"])).toBeUndefined();
});
