import { randomUUID } from "node:crypto";
import { actInGame } from "@/lib/modules/bingo/act-in-game";
import { advanceMatch } from "@/lib/modules/bingo/advance-match";
import { correctMatch } from "@/lib/modules/bingo/correct-match";
import { createMatch } from "@/lib/modules/bingo/create-match";
import { readGameMatch } from "@/lib/modules/bingo/game-view";
import { chooseTeam } from "@/lib/modules/bingo/join-team";
import { matchById } from "@/lib/modules/bingo/queries";
import { recordBingoEvents } from "@/lib/modules/bingo/record-events";
import { runMatch } from "@/lib/modules/bingo/run-match";
import { OPERATOR } from "@/lib/platform/base/actor";
import { turnOn } from "./modules";

export const asAdmin = () => ({ actor: OPERATOR, idempotencyKey: randomUUID() });

/** A match in its lobby. `teams` holds each team's UUIDs. */
export async function openBingo(world, teams, request = {}) {
  await turnOn(world, "bingo");
  const { id } = await createMatch(world, asAdmin(), {
    ...{ server: world.server.id, pool: "pool:first_day", size: 2, teams: teams.map(() => "") },
    ...request,
  });
  const bingo = {
    id,
    read: () => matchById(world.db, id),
    join: (uuid, team) => chooseTeam(world, world.asPlayer(uuid), uuid, { match: id, team }),
    /** A second passes on either side of it. */
    async order(order) {
      world.advance(1000);
      await runMatch(world, asAdmin(), { match: id, round: (await bingo.read()).round, order });
      world.advance(1000);
    },
    act: (act, text) => actInGame(world, asAdmin(), { match: id, act, text }),
    correct: (given) => correctMatch(world, asAdmin(), { match: id, round: 1, ...given }),
    /** An item if it has a square, and a death if not. */
    event: (player, square, more = {}) => ({
      ...{ id: randomUUID(), match: id, round: 1, player, at: world.now().toISOString() },
      ...(square === undefined ? { type: "death" } : { type: "item", square }),
      ...more,
    }),
    /** A second passes after it. */
    async report(...events) {
      const answer = await recordBingoEvents(world, world.server, { events });
      world.advance(1000);
      return answer;
    },
    inGame: async (query = {}) => (await readGameMatch(world, world.server, query)).match,
    async pass(seconds) {
      world.advance(seconds * 1000);
      await advanceMatch(world);
      return (await bingo.read()).phase;
    },
    /** By team number. */
    points: async () =>
      (await bingo.read()).standings.sort((a, b) => a.team - b.team).map(({ points }) => points),
  };
  for (const [index, uuids] of teams.entries())
    for (const uuid of uuids) await bingo.join(uuid, index + 1);
  return bingo;
}
