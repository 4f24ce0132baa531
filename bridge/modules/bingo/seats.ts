import { PLAYERS_SELECTOR } from "@/lib/modules/bingo/teams";
import { findPlayers, scoresOf, warn } from "@/module-kit/bridge";
import { countBelongings } from "./items";
import { DEATHS, DEATHS_SEEN, gameTeam, OURS, PLACED, READY, SLOTS, TEAM } from "./names";
import { mayUse } from "./permissions";
import { giveTeamsBack } from "./put-back";
import { listTeams } from "./set-up";
import { roundMark, teamOf, type Stage } from "./stage";
import { welcome } from "./triggers";

/**
 * Returns the players who can safely be moved into a Bingo team: those with no team, or in a team
 * whose name is known. A player's team on the server is saved in `ownTeams`, to be restored later.
 */
async function movable({ bingo: { state, save }, game }: Stage, uuids: string[]) {
  const safe = new Set(await findPlayers(game, "@a[team=]", ""));
  if (uuids.every((uuid) => safe.has(uuid))) return safe;
  const ours = (await listTeams(game)).filter((team) => team.startsWith(OURS));
  for (const team of [...ours, ...(state.before?.teams ?? [])])
    for (const uuid of await findPlayers(game, `@a[team=${team}]`, "")) {
      safe.add(uuid);
      if (uuids.includes(uuid) && !ours.includes(team)) state.ownTeams[uuid] = team;
    }
  await save();
  return safe;
}

async function unseat({ bingo, game }: Stage, uuid: string): Promise<void> {
  const player = await game.reach(uuid);
  for (const number of [0, (await scoresOf(game, player))?.get(TEAM) ?? 0])
    await game.run(game.as(player, "team leave @s", `if entity @s[team=${gameTeam(number)}]`));
  for (const objective of [READY, PLACED, SLOTS.list, TEAM])
    await game.run(game.as(player, `scoreboard players reset @s ${objective}`));
  await giveTeamsBack(bingo, game, uuid);
}

/**
 * Clears the Bingo team and scores of online players who are not in the match. It asks the game who
 * has them, because a player who left the match while offline comes back with both.
 */
async function unseatOnlookers(stage: Stage): Promise<void> {
  const { bingo, game, match, seated, onlookers } = stage;
  const unchecked = [...bingo.bridge.online.keys()].filter(
    (uuid) => !teamOf(match, uuid) && !onlookers.has(uuid),
  );
  if (unchecked.length === 0) return;
  const inPlay = await findPlayers(game, PLAYERS_SELECTOR, "");
  for (const uuid of unchecked) {
    // A player who is unseated is checked again next time, in case a command missed them.
    if (seated.has(uuid) || inPlay.includes(uuid)) await unseat(stage, uuid);
    else onlookers.add(uuid);
    seated.delete(uuid);
  }
}

/** Puts the match's players who are online in their teams, and takes out those who gave up. */
export async function seatPlayers(stage: Stage): Promise<void> {
  const { bingo, game, match, seated, onlookers } = stage;
  const { online } = bingo.bridge;
  // Commands cannot reach offline players, so forget them and seat them again when they return.
  for (const uuid of seated.keys()) if (!online.has(uuid)) seated.delete(uuid);
  for (const uuid of onlookers)
    if (!online.has(uuid) || teamOf(match, uuid)) onlookers.delete(uuid);
  await unseatOnlookers(stage);
  const arrivals = [...online.values()].flatMap(({ uuid, name }) => {
    const team = teamOf(match, uuid)?.number;
    return team && seated.get(uuid)?.name !== name ? [{ uuid, name, team }] : [];
  });
  if (arrivals.length === 0) return;
  const uuids = arrivals.map(({ uuid }) => uuid);
  const safe = mayUse(bingo.bridge, "teams") ? await movable(stage, uuids) : undefined;
  for (const { uuid, name, team } of arrivals) {
    const player = await game.reach(uuid);
    // An empty reply means that the player has just left.
    if (!(await game.run(game.as(player, `scoreboard players set @s ${TEAM} ${team}`)))) continue;
    if (safe?.has(uuid))
      await game.run(game.as(player, `team join ${gameTeam(stage.sharesOneTeam ? 0 : team)} @s`));
    else if (safe)
      warn(
        bingo.bridge,
        "bingo_teams",
        "Some Bingo players stay in a team of the server's own, whose name the bridge cannot " +
          "read. They get no colour, and before Minecraft 1.21.9 PvP stays on for them.",
      );
    seated.set(uuid, { name, team, isReady: false, isPlaced: false });
    stage.shown.delete(team);
  }
}

/**
 * Records the inventory and the death count of players who are new to the round. Items that they
 * already carry do not score, and earlier deaths cost nothing.
 */
export async function readyPlayers(stage: Stage): Promise<void> {
  const { bingo, game, match, seated } = stage;
  const { deaths, entered } = bingo.state;
  const set = async (uuid: string, objective: string, value: number) =>
    game.run(game.as(await game.reach(uuid), `scoreboard players set @s ${objective} ${value}`));
  const fresh: string[] = [];
  for (const [uuid, seat] of seated) {
    if (seat.isReady || !bingo.bridge.online.has(uuid)) continue;
    const scores = await scoresOf(game, await game.reach(uuid));
    if (!scores) continue;
    seat.isReady = scores.get(READY) === roundMark(stage, uuid);
    const died = scores.get(DEATHS) ?? 0;
    // A crash of the game rolls the death score back to the last save, so lower our count to match.
    if (seat.isReady) deaths[uuid] = Math.min(deaths[uuid] ?? died, died);
    if (seat.isReady || !(await set(uuid, READY, -1))) continue;
    if (died > 0) await set(uuid, DEATHS_SEEN, died);
    deaths[uuid] = died;
    entered[uuid] = { name: seat.name, round: match.round };
    fresh.push(uuid);
  }
  if (fresh.length === 0) return;
  await bingo.save();
  await countBelongings(stage);
  for (const uuid of fresh) {
    const seat = seated.get(uuid);
    if (seat) seat.isReady = Boolean(await set(uuid, READY, roundMark(stage, uuid)));
  }
  for (const uuid of fresh) await welcome(stage, uuid);
}

/** Shows the teams' points in the sidebar, and beside each player's name in the tab list. */
export async function showPoints({ game, match, shown }: Stage): Promise<void> {
  for (const { number, points } of match.teams) {
    if (shown.get(number) === points) continue;
    await game.run(`scoreboard players set ${gameTeam(number)} ${SLOTS.sidebar} ${points}`);
    await game.run(`scoreboard players set @a[scores={${TEAM}=${number}}] ${SLOTS.list} ${points}`);
    shown.set(number, points);
  }
}
