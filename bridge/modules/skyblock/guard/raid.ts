import { getScore, nextSave, setScore, type Game } from "@/module-kit/bridge";
import { MINUTE_MS } from "@/module-kit/shared";
import { SCORES } from "../pack/names";
import { RAID_CLOCK } from "../pack/raid";
import { announce, hostingOf, keepHosting, type Hosting, type Sky } from "../session";
import { forgetVerdicts } from "./mirror";

const TICK_MS = 50;
/** Each correction of the pack's count is shown to operators, so a small error is left alone. */
const SLACK_TICKS = 100;
/** How long a war with no timer can outlive the bridge, which alone could say that it was closed. */
const LEASE_MS = 10 * MINUTE_MS;

/** For how long bridges stay breakable, by the site's clock. It needs no word from the site to reach 0. */
export function raidMsLeft({ sky, state }: Pick<Hosting, "sky" | "state">): number {
  const { war } = state.rules;
  if (!war?.breaksBridges) return 0;
  if (war.endsAt === null) return Infinity;
  return Math.max(0, Date.parse(war.endsAt) - Date.now() - (sky.clockOffsetMs ?? 0));
}

const readClock = (game: Game) => getScore(game, RAID_CLOCK, SCORES.work);

/** The game's ticks fall behind when it lags, so the count is set right again and again. */
export async function windRaidClock(game: Game, msLeft: number): Promise<void> {
  const isLeased = msLeft === Infinity;
  const wanted = Math.ceil((isLeased ? LEASE_MS : msLeft) / TICK_MS);
  const ticks = (await readClock(game)) ?? 0;
  if (ticks > 0 && Math.abs(ticks - wanted) <= (isLeased ? wanted / 2 : SLACK_TICKS)) return;
  // An empty server may be paused, and would keep the count for whoever joins, however much later.
  const winding = `scoreboard players set ${RAID_CLOCK} ${SCORES.work} ${wanted}`;
  await game.run(game.execute("if entity @a", winding));
}

/** Cuts are found in the saved files, so a raid ends with a save. Returns false if that is still due. */
async function endRaid({ sky, state, world: { game } }: Hosting): Promise<boolean> {
  const ticks = await readClock(game);
  if (ticks === null) return true;
  if (ticks > 0) {
    await setScore(game, RAID_CLOCK, SCORES.work, 0);
    await forgetVerdicts(game);
  }
  const isSaved = await nextSave(sky.bridge, game, {
    seconds: () => (sky.state ?? state).rules.saveSeconds,
    // A new raid must not wait for the last one's save.
    isWanted() {
      const latest = hostingOf(sky);
      return latest !== undefined && raidMsLeft(latest) === 0;
    },
  });
  if (!isSaved) return false;
  await game.run(`scoreboard players reset ${RAID_CLOCK} ${SCORES.work}`);
  announce(sky);
  return true;
}

export function keepRaidClock(sky: Sky): Promise<void> {
  /** The connection on which the game is known to be at peace. */
  let peaceful: Game | undefined;
  return keepHosting(
    sky,
    "keeping SkyBlock's war",
    sky.bridge.timing.heartbeatMs,
    async (hosting) => {
      const [{ game }, msLeft] = [hosting.world, raidMsLeft(hosting)];
      if (msLeft > 0) {
        peaceful = undefined;
        await windRaidClock(game, msLeft);
      } else if (peaceful !== game && (await endRaid(hosting))) peaceful = game;
    },
  );
}
