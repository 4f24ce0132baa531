import { claimMilestones } from "@/lib/modules/skyblock/milestones/claim";
import { claimQuests } from "@/lib/modules/skyblock/quests/claim";
import { recountRankings } from "@/lib/modules/skyblock/rankings/refresh";
import { asPlayer, castMember, pickOne, type Simulator } from "@/module-kit/demo";
import { jobTurn, type Site } from "@/module-kit/site";
import { buildOn } from "./build";
import { choresOf } from "./chores";
import { ignoreRefusal, labour } from "./labour";
import { SETTLEMENTS, SETTLERS, VISITOR } from "./settlers";

const TURNS_BETWEEN_SHIFTS = 10;
const CLAIMING_ISLANDS = 4;
const OTHERS = SETTLERS.filter((player) => player !== VISITOR);

/** A neighbour takes the first milestone of the visitor's island, and leaves them the others. */
async function claimReached(site: Site): Promise<void> {
  for (const { members } of SETTLEMENTS.slice(0, CLAIMING_ISLANDS)) {
    const player = castMember(members[1] ?? members[0]).uuid;
    const input = members.includes(0) ? { level: 5 } : {};
    await claimMilestones(site, asPlayer(player), player, input).catch(ignoreRefusal);
  }
  await jobTurn(site, (turn) => recountRankings(turn));
}

async function workAShift(site: Site): Promise<void> {
  const player = pickOne(site.random, OTHERS);
  await labour(site, [player], { lot: 32, shareOf: () => site.random(4) / 10 });
  await claimQuests(site, asPlayer(player), player, {}).catch(ignoreRefusal);
}

/** Returns a function that plays one turn: the settlers first build, and then go on working. */
export function settlersTurns(site: Site, game: Simulator) {
  let [turns, isBuilt] = [0, false];
  return async () => {
    site.demoGame?.offer(await choresOf(site, game));
    if (isBuilt) return ++turns % TURNS_BETWEEN_SHIFTS === 0 ? workAShift(site) : undefined;
    isBuilt = await buildOn(site, game);
    if (isBuilt) await claimReached(site);
  };
}
