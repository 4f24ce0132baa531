import { mkdirSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import { check } from "@/test/bridge-check";
import { createGame } from "@/test/simulator";
import { REALM_TYPES } from "@/test/skyblock-yard";
import { skyblock } from "..";
import { generateSkyPack } from "../pack/generate";

const OURS = ["dimensions", "fill", "landing", "regions", "clearing"].map((id) => `skyblock_${id}`);
const [NEAR, FAR] = [
  [29_999_984, 90, 7_340_032],
  [29_999_999, 110, 7_340_047],
];

const checkOn = (game) => check(game, { modules: [skyblock], module: ["skyblock"], player: false });
const createSky = (options) => createGame({ dimensions: REALM_TYPES, loadingTicks: 0, ...options });

async function expectNothingLeft(game) {
  await game.crash();
  await game.start();
  for (const dimension of Object.values(DIMENSIONS)) {
    expect(game.blocksIn(dimension).count(NEAR, FAR)).toEqual({});
    expect(game.entities(dimension)).toEqual([]);
    expect(await game.run(`execute in ${dimension} run forceload query`)).toContain("No force");
  }
}

test.each([
  ["vanilla", "1.20.5"],
  ["paper", "1.21.11"],
  ["paper", "26.3"],
])("%s %s passes, and keeps nothing of the check", async (flavour, version) => {
  const game = await createSky({ flavour, version });
  const { failed, skipped, detailOf } = await checkOn(game);
  expect(failed.map(detailOf)).toEqual([]);
  expect(skipped.filter((id) => OURS.includes(id))).toEqual([]);
  await expectNothingLeft(game);
});

test("a server without the pack is skipped, and one that has not restarted fails", async () => {
  const game = await createGame();
  expect((await checkOn(game)).skipped).toEqual(expect.arrayContaining(OURS));
  expect(game.saveCount).toBe(0);

  const files = [...generateSkyPack("1.21.4").files].map(([name, text]) => [name, strToU8(text)]);
  mkdirSync(`${game.dir}/world/datapacks`, { recursive: true });
  writeFileSync(`${game.dir}/world/datapacks/classeur_sky.zip`, zipSync(Object.fromEntries(files)));
  await game.run("scoreboard objectives add classeur.state dummy");
  await game.run("reload");
  const { failed, detailOf } = await checkOn(game);
  expect(failed).toEqual(["skyblock_dimensions"]);
  expect(detailOf("skyblock_dimensions")).toContain("Restart the server");
});

/** The game also runs another command, which is made from the one that it was sent. */
const followedBy = (when, other) => (game) =>
  game.faults.always((sent) =>
    when.test(sent) ? { after: () => void game.run(other(sent)) } : undefined,
  );

test.each([
  [
    "skyblock_fill",
    "`keep` to replace nothing",
    followedBy(/stone keep/, (sent) => sent.replace(" keep", "")),
  ],
  [
    "skyblock_landing",
    "the void not to be safe",
    (game) =>
      game.faults.always((sent) =>
        sent.includes(" over ") ? { reply: () => "Test passed" } : undefined,
      ),
  ],
  ["skyblock_regions", "dimensions/classeur/sky/region", (game) => game.failSaves(1, "silent")],
  [
    "skyblock_clearing",
    "a cleared chest to drop nothing",
    followedBy(/if items block/, (sent) =>
      sent.replace(/if items block (\S+ \S+ \S+).*/, "run setblock $1 air destroy"),
    ),
  ],
  [
    "skyblock_statistics",
    "a note of 12 blocks",
    followedBy(/mined\.stone/, (sent) => sent.replace(" int 1 ", " int 0 ")),
  ],
])("%s fails on a server that breaks its assumption", async (id, sentence, spoil) => {
  const game = await createSky();
  spoil(game);
  const { failed, detailOf } = await checkOn(game);
  expect(failed).toEqual([id]);
  expect(detailOf(id)).toContain(sentence);
  await expectNothingLeft(game);
});
