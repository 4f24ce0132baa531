import type { GameMatch } from "@/lib/modules/bingo/protocol";
import {
  addObjective,
  holdSidebar,
  joinRuns,
  readRule,
  readSavedScoreboard,
  setRule,
  warn,
  writeJson,
  type Game,
} from "@/module-kit/bridge";
import { distinct, parseText } from "@/module-kit/shared";
import { watchesOf } from "./items";
import * as names from "./names";
import { mayUse } from "./permissions";
import type { Stage } from "./stage";
import type { Before, Bingo } from "./state";

const DIMENSIONS = ["minecraft:overworld", "minecraft:the_nether", "minecraft:the_end"];
/** Matches a valid name for an objective or a team. */
export const WORD = /^[\w.+-]+$/;

const CRITERIA = {
  ...Object.fromEntries(Object.values(names.TRIGGERS).map((name) => [name, "trigger"])),
  ...{ [names.TEAM]: "dummy", [names.READY]: "dummy", [names.COUNT]: "dummy" },
  ...{ [names.DEATHS]: "deathCount", [names.DEATHS_SEEN]: "dummy", [names.SLOTS.list]: "dummy" },
  [names.PLACED]: "dummy",
  [names.SLOTS.sidebar]: 'dummy {"text":"Bingo","color":"gold","bold":true}',
};

/** Lists the teams' display names, which equal their real names unless someone changed them. */
export async function listTeams(game: Game): Promise<string[]> {
  const reply = await game.ask("team list", (text) =>
    /There are (no teams|\d+ team)/.test(text) ? text : undefined,
  );
  return [...reply.matchAll(/\[([\w.+-]+)]/g)].map(([, name = ""]) => name);
}

/**
 * The game rules that the match changes, with their current values. Rules that this version lacks
 * are skipped: `pvp` came in 1.21.9, and `keepInventory` became `keep_inventory` in 1.21.11.
 */
async function rulesFor(game: Game, { pvpOff, keepInventory }: GameMatch) {
  const wishes = [
    ...(pvpOff ? [["pvp", "false"] as const] : []),
    ...(keepInventory ? ["keep_inventory", "keepInventory"].map((n) => [n, "true"] as const) : []),
  ];
  const rules: Before["rules"] = [];
  for (const [name, wanted] of wishes)
    for (const dimension of DIMENSIONS) {
      const was = await readRule(game, name, dimension);
      if (was !== null) rules.push({ name, dimension, was, wanted, isUntouched: true });
    }
  return rules;
}

async function noteHowThingsStand({ bridge }: Bingo, game: Game, match: GameMatch) {
  const { server } = bridge.host;
  if (server) await game.run("save-all flush");
  const saved = server && (await readSavedScoreboard(server));
  const isTheirs = (name: string) => WORD.test(name) && !name.startsWith(names.OURS);
  const slots = Object.entries(saved?.slots ?? {}).filter(([, name]) => isTheirs(name));
  const savedTeams = saved?.teams.map(({ name }) => name) ?? [];
  return {
    match: match.id,
    slots: saved && Object.fromEntries(slots),
    teams: distinct([...savedTeams, ...(await listTeams(game))]).filter(isTheirs),
    rules: await rulesFor(game, match),
  };
}

async function addTeams(game: Game, { teams }: GameMatch, sharesOneTeam: boolean): Promise<void> {
  for (const { number, color } of sharesOneTeam ? [{ number: 0, color: "reset" }] : teams) {
    const team = names.gameTeam(number);
    await game.run(`team add ${team}`);
    await game.run(
      `team modify ${team} ${sharesOneTeam ? "friendlyFire false" : `color ${color}`}`,
    );
  }
}

async function nameSidebarLines(game: Game, { teams }: GameMatch): Promise<void> {
  for (const { number, name } of teams) {
    const [line, text] = [names.gameTeam(number), writeJson(joinRuns(parseText(name)))];
    await game.run(`scoreboard players display name ${line} ${names.SLOTS.sidebar} ${text}`);
  }
}

/**
 * Sets up the game for the match. It is safe to repeat, and runs again at each round and after the
 * game or the bridge restarts.
 */
export async function setUp(bingo: Bingo, game: Game, match: GameMatch): Promise<Stage> {
  const { state, bridge } = bingo;
  const { rules, slots } = (state.before ??= await noteHowThingsStand(bingo, game, match));
  const allowed = rules.filter(({ name }) =>
    mayUse(bridge, name === "pvp" ? "pvpOff" : "keepInventory"),
  );
  for (const rule of allowed) rule.isUntouched = false;
  await bingo.save();
  warn(
    bridge,
    "bingo_displays",
    !slots &&
      "The bridge cannot read the world's scoreboard.dat, so after the Bingo match the sidebar " +
        "and the tab list will be empty. If they showed an objective, set it again.",
  );
  for (const { name, wanted, dimension } of allowed) await setRule(game, name, wanted, dimension);
  for (const [name, criterion] of Object.entries(CRITERIA))
    await addObjective(game, name, criterion);
  const watches = await watchesOf(bridge, game, match);
  for (const { objective } of watches) await addObjective(game, objective, "dummy");
  const sharesOneTeam = match.pvpOff && !rules.some(({ name }) => name === "pvp");
  if (mayUse(bridge, "teams")) await addTeams(game, match, sharesOneTeam);
  await nameSidebarLines(game, match);
  holdSidebar(bridge, true);
  for (const [slot, objective] of Object.entries(names.SLOTS))
    await game.run(`scoreboard objectives setdisplay ${slot} ${objective}`);
  return {
    ...{ bingo, game, match, watches, sharesOneTeam, seated: new Map(), shown: new Map() },
    ...{ onlookers: new Set<string>(), reported: new Set<string>(), absent: new Set<string>() },
  };
}
