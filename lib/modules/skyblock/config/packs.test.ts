import { expect, test } from "vitest";
import { publishConfig, restoreVersion } from "@/lib/admin/publishing/publish-config";
import { followRenames } from "@/lib/content/config/module-file";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { OPERATOR } from "@/lib/platform/base/actor";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyWorld } from "@/test/skyblock";
import { concernsOfSky } from "../admin/concerns";
import { DEFAULT_FILE } from "../default-file";
import { SKYBLOCK_FILE } from "../file";
import { skyblockSettings } from "../settings";
import { packFor } from "./packs";

const rename = (from, to, kind = "groups") => ({ kind, from, to });

const fileWith = (first, second, packs) => `quests:
  fish:
    rewards:
      - { item: sand }
      - { pack: ${first}, chance: 5 } # Rare.
      - pack: ${second}
milestones:
  5: { packs: { ${packs} } }
`;

test("rewards follow a renamed collection, even in a swap, and keep their comments", () => {
  const follow = (text, ...renames) =>
    followRenames([SKYBLOCK_FILE], { "skyblock.yml": text }, renames)["skyblock.yml"];
  const text = fileWith("Farm", "sea_pack", "farm_pack: 1, sea_pack: 2");
  expect(follow(text, rename("farm", "sea"), rename("sea", "farm"))).toBe(
    fileWith("sea_pack", "farm_pack", "farm_pack: 2, sea_pack: 1"),
  );
  expect(follow(text, rename("farm", "barn", "cards"))).toBe(text);
  expect(follow(DEFAULT_FILE, rename("usual", "other"))).toBe(DEFAULT_FILE);
});

test("a pack is followed while SkyBlock is off, through a rollback, and missed once deleted", async () => {
  const collection = (id) => ({
    groups: `first: {name: First}\n${id}: {name: Sea}\n`,
    cards: `pig: {group: first}\ncod: {group: ${id}}\n`,
    boosters: "",
  });
  const skyblock = fileWith("usual", "sea_pack", "sea: 1");
  const world = await createSkyWorld({ files: collection("sea"), skyblock });
  const before = await latestVersion(world.db);
  const publish = (id, renames) => {
    const files = { config: before.files.config, ...collection(id) };
    return publishConfig(world, OPERATOR, { files, renames, note: "" });
  };
  async function packsPaid() {
    const catalog = await liveCatalog(world.db);
    const { quests, milestones } = await skyblockSettings(world.db);
    const named = [...quests.fish.rewards.flatMap(({ pack }) => pack ?? [])];
    return [...named, ...Object.keys(milestones[5].packs)].map((one) => packFor(catalog, one)?.id);
  }

  await turnOff(world, "skyblock");
  const { version } = await publish("ocean", [rename("sea", "ocean")]);
  expect(await packsPaid()).toEqual(["first_pack", "ocean_pack", "ocean_pack"]);
  await restoreVersion(world, OPERATOR, { version: before.id, base: version, note: "" });
  expect(await packsPaid()).toEqual(["first_pack", "sea_pack", "sea_pack"]);

  await turnOn(world, "skyblock");
  await publish("lake", []);
  expect(await packsPaid()).toEqual(["first_pack", undefined, undefined]);
  expect((await concernsOfSky(world, "en")).map(({ text }) => text)).toContainEqual(
    expect.stringContaining("a pack that does not exist: sea_pack"),
  );
});
