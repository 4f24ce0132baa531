import { sum } from "@/module-kit/shared";
import { itemKeeper, type Db } from "@/module-kit/site";
import { claimableAmong, milestonesFor } from "../milestones/queries";
import type { Sky } from "../store/sky";
import type { PlayerFigures } from "./figures";

/** What a player can claim or collect now. A kind of which nothing waits is left out. */
export async function waitingFor(db: Db, sky: Sky, player: string, { quests }: PlayerFigures) {
  const [track, { stacks }] = await Promise.all([
    milestonesFor(db, sky.settings, player),
    itemKeeper().contents(db, sky.hostId, player),
  ]);
  const all = [
    { kind: "quests", count: quests?.waiting ?? 0 },
    { kind: "milestones", count: claimableAmong(track).length },
    { kind: "box", count: sum(stacks.map(({ amount }) => amount)) },
  ] as const;
  return all.filter(({ count }) => count > 0);
}
