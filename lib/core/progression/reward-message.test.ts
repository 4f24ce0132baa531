import { expect, test } from "vitest";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { liveCatalog } from "@/lib/content/config/versions";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { createFarm, farm, give, queuedFor } from "@/test/progression";
import { unseenRewards } from "./earned";
import { rewardMessageIn } from "./reward-message";

const filesWith = (message, language = "FR") => ({
  config: { web: { language }, milestones: { 25: { message, broadcast: true } } },
  groups: { farm: { name: "Ferme" } },
  translations: {
    EN: {
      config: { milestones: { 25: { message: "A quarter of %group%" } } },
      groups: { farm: { name: "Barnyard" } },
    },
  },
});

test.each([
  ["FR", "en", "A quarter of farm", "Ferme"],
  ["FR", null, "Un quart de farm", "Ferme"],
  ["EN", "fr", "Un quart de farm", "Barnyard"],
  ["EN", null, "A quarter of farm", "Barnyard"],
])(
  "on a server in %s, a player who chose %s reads their reward so",
  async (server, chosen, message, name) => {
    const world = await createFarm(filesWith("Un quart de %group%", server));
    const alice = await world.join("Alice");
    if (chosen) await rememberLanguage(world, alice, chosen);
    await give(world, alice, "card:pig");
    expect(await queuedFor(world, alice)).toEqual([
      `message ${message}`,
      expect.stringMatching(new RegExp(`^broadcast .*${name}`)),
    ]);
    expect(await unseenRewards(world.db, alice)).toMatchObject([{ message: ["Un quart de farm"] }]);
  },
);

test("a stored message is translated only while the config still gives that message", async () => {
  const world = await createFarm(filesWith("Un quart de %group%"));
  const alice = await world.join("Alice");
  await give(world, alice, "card:pig");
  const [earned] = await unseenRewards(world.db, alice);
  const inEnglish = async () =>
    rewardMessageIn(catalogIn(await liveCatalog(world.db), "en"), earned);
  expect(await inEnglish()).toEqual(["A quarter of farm"]);
  await world.publish(farm(filesWith("Deux paquets")));
  expect(await inEnglish()).toEqual(["Un quart de farm"]);
});
