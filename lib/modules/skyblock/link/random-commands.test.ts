// @module-tag slow
import { expect, test } from "vitest";
import { pickOne, seededRandom } from "@/lib/platform/base/random";
import { isRefusal } from "@/lib/platform/base/refusal";
import { createSkyWorld } from "@/test/skyblock";
import { cellAtRank } from "../world/grid";

const STEPS = 500;
const MAX_MEMBERS = 3;
const SETTINGS = `max_members: ${MAX_MEMBERS}\ncreation_wait_minutes: 1\nnether: true`;

/** What a server makes of an answer. */
function follow(known, answer) {
  const merge = (list, key, gone = []) => {
    const rows = new Map((answer.isWhole ? [] : known[list]).map((row) => [row[key], row]));
    for (const row of answer[list]) rows.set(row[key], row);
    for (const id of gone) rows.delete(id);
    return [...rows.values()].sort((a, b) => (a[key] < b[key] ? -1 : 1));
  };
  const { revision, trips, gone } = answer;
  const [islands, players] = [merge("islands", "id", gone.islands), merge("players", "uuid")];
  return { revision, trips, islands, players };
}

function checkState({ islands, players, trips }) {
  const factionOf = new Map(players.map(({ uuid, faction }) => [uuid, faction]));
  const everyMember = islands.flatMap(({ members }) => members.map(({ uuid }) => uuid));
  expect(new Set(everyMember).size).toBe(everyMember.length);
  expect(new Set(islands.map(({ cell }) => `${cell.column} ${cell.row}`)).size).toBe(
    islands.length,
  );
  for (const { status, members, banned, faction } of islands) {
    const owners = members.filter(({ role }) => role === "OWNER");
    if (status === "clearing" || status === "kept") expect(members).toEqual([]);
    else expect(owners).toHaveLength(1);
    expect(members.length).toBeLessThanOrEqual(MAX_MEMBERS);
    expect(members.filter(({ uuid }) => banned.includes(uuid))).toEqual([]);
    expect(members.filter(({ uuid }) => factionOf.get(uuid) !== faction)).toEqual([]);
  }
  for (const { player, to } of trips.filter(({ to }) => to)) {
    const { status, banned } = islands.find(({ id }) => id === to.island);
    expect(["building", "ready"]).toContain(status);
    expect(banned).not.toContain(player);
  }
}

const islandOf = (state, player) =>
  state.islands.find(({ members }) => members.some(({ uuid }) => uuid === player));
const roleOf = (island, player) => island?.members.find(({ uuid }) => uuid === player)?.role;

/** Whatever the command was, it changed only what this player had the right to change. */
function checkRights(before, after, player) {
  for (const { uuid, faction } of before.players.filter(({ faction }) => faction))
    expect(after.players.find((one) => one.uuid === uuid).faction).toBe(faction);
  for (const was of before.islands) {
    const is = after.islands.find(({ id }) => id === was.id);
    const role = roleOf(was, player);
    if (role === "OWNER") continue;
    const protectedPart = ({ status, members, banned, isOpen, isPvp }) => {
      const others = members.filter(({ uuid }) => uuid !== player);
      return role === "CO_OWNER"
        ? { status, leaders: others.filter((one) => one.role !== "MEMBER") }
        : { status, others, banned, isOpen, isPvp };
    };
    expect(protectedPart(is)).toEqual(protectedPart(was));
    expect([role ?? "MEMBER", undefined]).toContain(roleOf(is, player));
  }
}

function firstFreeCell({ islands }, faction) {
  for (let rank = 0; ; rank++) {
    const { column, row } = cellAtRank(faction, rank);
    if (!islands.some(({ cell }) => cell.column === column && cell.row === row))
      return { column, row };
  }
}

test("random commands keep every rule, and a server that follows changes stays exact", async () => {
  const world = await createSkyWorld({ skyblock: SETTINGS });
  const random = seededRandom(process.env.SEED ?? "islands");
  const pick = (list) => (list.length > 0 ? pickOne(random, list) : undefined);
  const names = new Map();
  for (let number = 0; number < 9; number++) {
    const uuid = `00000000-0000-4000-8000-00000000000${number}`;
    names.set(await world.join(`Player${number}`, {}, uuid), `Player${number}`);
  }
  const everyone = [...names.keys()];
  let state = follow({}, await world.state());
  let follower = state;
  const [done, chests, invited] = [new Set(), [], []];

  function nextCommand() {
    if (invited.length > 0 && random(10) < 5)
      return [invited.shift(), pick([...Array(5).fill("acceptInvitation"), "declineInvitation"])];
    const player = pick(everyone);
    const own = islandOf(state, player);
    const likely = own
      ? "invitePlayer invitePlayer invitePlayer invitePlayer invitePlayer kickMember setRole setRole " +
        "handOver banPlayer unbanPlayer changeSettings goHome leaveIsland deleteIsland"
      : "chooseFaction createIsland visitIsland visitIsland setBorder leaveSky banPlayer";
    const command = pick(likely.split(" "));
    const homeless = everyone.filter((one) => !islandOf(state, one));
    const pools = { invitePlayer: homeless, banPlayer: everyone, unbanPlayer: own?.banned };
    const pool = pools[command] ?? own?.members.map(({ uuid }) => uuid) ?? everyone;
    const input = {
      player: pick(pool) ?? player,
      faction: pick(["azure", "azure", "azure", "scarlet"]),
      role: pick(["CO_OWNER", "CO_OWNER", "MEMBER", "OWNER"]),
      realm: pick(["sky", "nether", "end"]),
      isOpen: random(10) < 8,
      isPvp: random(10) < 5,
      ...(command === "deleteIsland" && { island: own.id, confirmation: names.get(player) }),
    };
    return [player, command, input];
  }

  for (let step = 0; step < STEPS; step++) {
    world.advance(10_000);
    const [player, command, input = { faction: "azure" }] = nextCommand();
    const answer = await world.act(player, command, input).catch((error) => {
      if (!isRefusal(error) || error.code === "invalid_input") throw error;
    });
    const before = state;
    state = follow({}, await world.state());
    checkState(state);
    checkRights(before, state, player);
    if (answer) done.add(command);
    else expect(state.revision).toBe(before.revision);
    if (answer && command === "invitePlayer") invited.push(answer.player);
    if (answer && command === "createIsland") {
      const { cell, faction, hasChest } = islandOf(state, player);
      expect(cell).toEqual(firstFreeCell(before, faction));
      expect(hasChest).toBe(!chests.includes(player));
      chests.push(player);
    }

    if (random(10) < 7) continue;
    follower = follow(follower, await world.state(follower.revision));
    expect(follower).toEqual(state);
    const { id: island = 1 } = pick(state.islands) ?? {};
    const realm = pick(["sky", "sky", "nether"]);
    const type = pick(["built", "built", "built", "built", "blocked"]);
    await world.report({ type: "cleared", island }, { type, island, realm, detail: "" });
    state = follow({}, await world.state());
  }
  // Otherwise the run would prove little.
  if (!process.env.SEED) expect(done.size).toBe(17);
  expect(chests.length).toBeGreaterThan(new Set(chests).size);
});
