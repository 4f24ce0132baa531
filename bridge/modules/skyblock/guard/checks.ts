import { setTimeout as sleep } from "node:timers/promises";
import { getScore, loadedStamp, Mismatch, Skip, versionOf } from "@/module-kit/bridge";
import type { Check, CheckSetting, Game, ModuleChecks, Trial } from "@/module-kit/bridge";
import { PACK } from "../pack/generate";
import { SCORES } from "../pack/names";
import { attributeOf, reachCommands, REACHES } from "../pack/reach";
import { NO_REGIONS } from "./regions";
import { UnreadableRegions, withRegions } from "./regions-file";
import { guardedWorld, readSaved, RegionsFault } from "./world-guard";

/** It is not the pack's own, so that the check and the pack never undo each other's work. */
const TRIAL_MODIFIER = "c1a55e42-5c1b-4a0c-8e4c-000000000002";
const WAITING = { looks: 50, everyMs: 100 };
const BREAKS = "the protection of SkyBlock's islands";

async function checkRounding({ game, scratch, expect }: Trial): Promise<void> {
  const { storage, holder, scores } = scratch;
  const score = `${holder} ${scores}`;
  await game.run(`scoreboard objectives add ${scores} dummy`);
  await game.run(`data modify storage ${storage} text set value -0.5d`);
  await game.run(game.execute(`store result score ${score}`, `data get storage ${storage} text`));
  expect((await getScore(game, holder, scores)) === -1, "-0.5 to be read as -1");
  await game.run(`scoreboard players set ${holder}.pitch ${scores} 160`);
  await game.run(`scoreboard players operation ${score} /= ${holder}.pitch ${scores}`);
  expect((await getScore(game, holder, scores)) === -1, "-1 divided by 160 to give -1");
}

/** The tick sets this variable for each player, and never to a negative number. */
async function checkTick({ game, expect }: Trial): Promise<void> {
  if ((await loadedStamp(game, PACK)) === null)
    throw new Skip("SkyBlock's data pack is not loaded. Turn the module on, and start the bridge.");
  await game.run(`scoreboard players set #realm ${SCORES.work} -1`);
  const hasRun = async () => ((await getScore(game, "#realm", SCORES.work)) ?? -1) >= 0;
  for (let looks = 0; looks < WAITING.looks && !(await hasRun()); looks++)
    await sleep(WAITING.everyMs);
  expect(await hasRun(), "the data pack to run at each tick");
}

/** What the protection assumes of the game. */
export function protectionChecks({ server, volunteer }: CheckSetting): ModuleChecks {
  let held: { uuid: string; version: string } | undefined;

  async function giveReachBack(game: Game): Promise<void> {
    if (!held) return;
    const { giveBack } = reachCommands(held.version, TRIAL_MODIFIER);
    for (const reach of REACHES) await game.run(game.as(held.uuid, giveBack(reach)));
  }

  async function checkReach({ game, expect }: Trial): Promise<void> {
    const [uuid, version] = [volunteer(), await versionOf(game, server())];
    const { take, giveBack } = reachCommands(version, TRIAL_MODIFIER);
    held = { uuid, version };
    await giveReachBack(game);
    for (const reach of REACHES) {
      const asking = game.as(uuid, `attribute @s ${attributeOf(version, reach)} get`);
      const measure = async () => Number(/ is ([\d.]+)/.exec(await game.run(asking))?.[1]);
      const before = await measure();
      if (before === 0) throw new Skip("The player has no reach here. Ask them to go home.");
      await game.run(game.as(uuid, take(reach)));
      const without = await measure();
      await game.run(game.as(uuid, giveBack(reach)));
      expect(without === 0, `a modifier to bring the ${reach} reach to 0`);
      expect((await measure()) === before, `the ${reach} reach to be ${before} again`);
    }
  }

  async function checkWorldGuard({ game }: Trial): Promise<void> {
    const files = server();
    const plugin = files && { game, files, wait: () => sleep(WAITING.everyMs) };
    const world = plugin && (await guardedWorld(plugin, "sky"));
    try {
      const saved = plugin && world ? await readSaved(plugin, world) : undefined;
      if (saved === undefined) throw new Skip("WorldGuard does not guard SkyBlock's dimensions.");
      withRegions(saved, NO_REGIONS);
    } catch (error) {
      if (error instanceof UnreadableRegions) throw new Mismatch("Its regions file is not valid.");
      throw error instanceof RegionsFault ? new Mismatch(error.message) : error;
    }
  }

  const checks: Check[] = [
    {
      id: "skyblock_rounding",
      proves: "Positions and divisions round down, so a player's cell is right in every quadrant.",
      ...{ breaks: BREAKS, needs: ["storage"], run: checkRounding },
    },
    {
      id: "skyblock_tick",
      proves: "SkyBlock's data pack runs for each player at each tick.",
      ...{ breaks: BREAKS, needs: ["player_consent"], run: checkTick },
    },
    {
      id: "skyblock_reach",
      proves: "A player's reach can be taken away, and comes back as it was.",
      ...{ breaks: BREAKS, needs: ["player_consent"], run: checkReach },
    },
    {
      id: "skyblock_worldguard",
      proves: "WorldGuard saves its regions in a file that the bridge can read.",
      ...{ breaks: "SkyBlock's WorldGuard regions", run: checkWorldGuard },
    },
  ];
  return { checks, cleanUp: ({ game }) => giveReachBack(game) };
}
