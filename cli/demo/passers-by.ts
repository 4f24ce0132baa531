import { openPacks } from "@/lib/features/packs/open-packs";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { pickOne, seededRandom } from "@/lib/platform/base/random";
import { CAST, simulate, type SimulatedPlayer } from "./cast";
import { huntOf } from "./collecting";
import { attemptAs } from "./dealing";
import type { Stage } from "./stage";

// The cast alone would make a flat dashboard, since all of it arrives on one day and never leaves.
// Passers-by arrive a few at a time, hunt a little, and mostly drift away.

/** Two months, so that the last 30 days can be compared with the 30 before. */
export const DAYS_OF_VISITS = 62;

const FIRST_PARTS = "Ash Bee Clay Dune Elm Fern Gale Haze Iron Jade Kelp Lava Moss Nyx".split(" ");
const LAST_PARTS = "Fox Owl Cub Elk Ram Jay Koi Yak Bat Cod Hen Eel Pup".split(" ");
const OPENINGS_PER_DAY = 2;

interface PasserBy extends SimulatedPlayer {
  /** The chance in a hundred that they come on a day. It falls as the days go by. */
  interest: number;
}

/** The lengths of the two lists share no factor, so names repeat only when every pair is used. */
const nameOf = (index: number) =>
  `Sim_${FIRST_PARTS[index % FIRST_PARTS.length]}${LAST_PARTS[index % LAST_PARTS.length]}`;

/** Returns a function that plays one day of visits, in a single batch of events. */
export function passersBy(shared: Stage) {
  // They have their own random source, so that they do not change what happens to the cast.
  const random = seededRandom("passers-by");
  const stage = { ...shared, context: { ...shared.context, random } };
  const { context, server } = stage;
  const known: PasserBy[] = [];

  return async (daysAgo: number, hasCastArrived: boolean): Promise<void> => {
    const isWeekend = [0, 6].includes(context.now().getUTCDay());
    const comes = (chance: number) => random(100) < chance * (isWeekend ? 1.4 : 1);
    const present = known.filter(({ interest }) => comes(interest));
    for (const player of known) player.interest *= 0.96;
    const arrivals = random(3) + Number(isWeekend) + Number(daysAgo < DAYS_OF_VISITS / 2);
    for (let count = 0; count < arrivals; count++) {
      const player = { ...simulate(nameOf(known.length)), zeal: 2 + random(12) };
      known.push({ ...player, interest: pickOne(random, [3, 8, 30, 70]) });
      present.push(...known.slice(-1));
    }
    const regulars = hasCastArrived ? CAST.slice(1).filter(() => comes(45)) : [];
    const events = [...present, ...regulars.map((player) => ({ ...player, zeal: 0 }))].flatMap(
      (player) => huntOf(stage, player),
    );
    const { drops } = await recordEvents(context, server, { events });
    for (const { player, asset } of drops.slice(0, OPENINGS_PER_DAY + random(2)))
      await attemptAs(stage, { uuid: player }, openPacks, { asset, count: 1 });
  };
}
