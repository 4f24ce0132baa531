import type { Trip } from "@/lib/modules/skyblock/protocol";
import { removeFrom, say } from "@/module-kit/bridge";
import { MINUTE_MS } from "@/module-kit/shared";
import { Obstacle } from "../ground/obstacles";
import type { Journal } from "../journal";
import { hostingOf, report } from "../session";
import { isInDoubt, keepWorking, type Works, type Yard } from "../yard";
import { makeTrip, type Ending } from "./trip";

/** After this long, a teleport would take its player by surprise. */
const LONGEST_WAIT_MS = MINUTE_MS;

type Made = Journal["state"]["trips"][number];

const isSame = (a: Made | Trip, b: Made | Trip) => a.id === b.id && a.player === b.player;

function awaitsBuild(works: Works, { to }: Trip): boolean {
  const island = to && works.state.islands.get(to.island);
  if (!island || island.status === "clearing" || island.status === "kept") return false;
  return !island.realms.built.includes(to.realm) || isInDoubt(works, island.id, to.realm);
}

/** An unsaved chest's contents may go anywhere once a stranger comes to it, or a member leaves. */
function loseTrackOfChests({ state }: Journal, { player, to }: Trip): void {
  for (const build of state.builds) {
    const isBoundThere = to?.island === build.island && to.realm === build.realm;
    if (build.playerFiles && isBoundThere !== player in build.playerFiles) build.playerFiles = null;
  }
}

/** Makes a trip at most once, and tells its player if it has failed. */
async function travel(
  works: Works,
  trip: Trip,
  isLate: boolean,
): Promise<NonNullable<Made["result"]>> {
  const { sky, journal } = works;
  const { trips } = journal.state;
  const begun = trips.find((one) => isSame(one, trip));
  if (begun?.result) return begun.result;
  const made = begun ?? { id: trip.id, player: trip.player };

  async function depart(): Promise<void> {
    trips.push(made);
    loseTrackOfChests(journal, trip);
    await journal.save();
  }
  function failed(error: unknown): Ending {
    if (!(error instanceof Obstacle)) throw error;
    sky.bridge.log(`A trip to island ${trip.to?.island} failed. ${error.message}`);
    return "refused";
  }

  const excuse = begun ? "cut" : isLate && "late";
  const ending = excuse || (await makeTrip(works, trip, depart).catch(failed));
  const result = ending === "done" || ending === "offline" ? ending : "failed";
  if (!trips.includes(made)) trips.push(made);
  Object.assign(made, { result });
  await journal.save();
  if (result === "failed") await say(sky.bridge, trip.player, `skyblock.trips.${ending}`);
  return result;
}

export function keepTravelling(yard: Yard): Promise<void> {
  const { sky, journal } = yard;
  let seenAtMs = new Map<number, number>();
  return keepWorking(yard, "moving players between islands", async (works) => {
    const { trips } = works.state;
    seenAtMs = new Map(trips.map(({ id }) => [id, seenAtMs.get(id) ?? performance.now()]));
    const over = journal.state.trips.filter((one) => !trips.some((trip) => isSame(one, trip)));
    removeFrom(journal.state.trips, ...over);
    if (over.length > 0) await journal.save();
    for (const trip of trips) {
      // The site may have withdrawn this trip while an earlier one was being made.
      if (!hostingOf(sky)?.state.trips.some((one) => isSame(one, trip))) continue;
      const isLate = performance.now() - (seenAtMs.get(trip.id) ?? 0) > LONGEST_WAIT_MS;
      if (!isLate && awaitsBuild(works, trip)) continue;
      await report(sky, { type: "trip", trip: trip.id, result: await travel(works, trip, isLate) });
    }
  });
}
