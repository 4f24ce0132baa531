import { keepDoing, type Bridge } from "../context";
import type { Game } from "../game/game";
import { pause } from "../pacing";
import { hasAdvancements, loadedStamp } from "./in-game";
import { failed, type Finding } from "./states";
import { createUpkeep } from "./upkeep";

const NO_ADVANCEMENTS =
  "The game has left out the data pack's advancements. On Paper, check advancements.disabled in " +
  "spigot.yml. Otherwise, see the server's log.";

const mayUse = ({ settings, turnedOff }: Bridge) =>
  settings.dataPack !== false && !turnedOff.has("data_pack");

/** Whether the data pack is at work. Just after connecting, the game has to be asked. */
export const hasDataPack = async (bridge: Bridge, game: Game): Promise<boolean> =>
  bridge.hasDataPack ?? (mayUse(bridge) && (await loadedStamp(game)) !== null);

function tell({ status, settings, log, bells }: Bridge, finding: Finding): void {
  if (status.dataPack?.detail === finding.detail) return;
  // An owner who has never asked for the data pack is not told at each start that it is missing.
  const isExpected =
    !status.dataPack && settings.dataPack === undefined && /^(absent|no_files)$/.test(finding.code);
  if (!isExpected) log(finding.detail);
  status.dataPack = finding;
  bells.heartbeat.ring();
}

/**
 * Watches the data pack, which an operator can disable or delete at any time. The files are touched
 * only when something has changed: the connection, the site's profile or the game's answer.
 */
export function keepDataPack(bridge: Bridge): Promise<void> {
  const { timing, stopping } = bridge;
  const upkeep = createUpkeep(bridge);
  let last: { game: Game; causes: string; finding: Finding; isSound?: boolean } | undefined;
  let dueAtMs = 0;

  async function review(game: Game): Promise<void> {
    const causesOf = (stamp: number | null) =>
      JSON.stringify([stamp, bridge.profile?.mobs, mayUse(bridge)]);
    let stamp = await loadedStamp(game);
    // A data pack that is loaded is used even while its file is out of reach.
    bridge.hasDataPack ??= stamp !== null && mayUse(bridge);
    if (last?.game !== game || last.causes !== causesOf(stamp)) {
      const { profile } = bridge;
      const finding = await upkeep(game, stamp);
      stamp = await loadedStamp(game);
      // If the profile changed in the meantime, leave the causes unequal, so as to come back.
      last = { game, finding, causes: profile === bridge.profile ? causesOf(stamp) : "" };
    }
    const isLoaded = stamp !== null && mayUse(bridge);
    if (isLoaded && !last.isSound && bridge.online.size > 0)
      last.isSound = await hasAdvancements(game);
    bridge.hasDataPack = isLoaded && last.isSound !== false;
    tell(bridge, last.isSound === false ? failed(NO_ADVANCEMENTS) : last.finding);
  }

  return keepDoing(bridge, "with the data pack", async () => {
    const { game, profile } = bridge;
    if (game !== last?.game) bridge.hasDataPack = undefined;
    if (game && profile && (game !== last?.game || performance.now() >= dueAtMs)) {
      await review(game);
      dueAtMs = performance.now() + timing.heartbeatMs;
    }
    await pause(timing.pollMs, stopping);
  });
}
