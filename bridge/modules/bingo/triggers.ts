import {
  composeLine,
  findPlayers,
  livingPlayers,
  placeOf,
  scoresOf,
  tell,
  tellPlayer,
  type Click,
  type Part,
  type Values,
} from "@/module-kit/bridge";
import { escapeMarkup, parseText } from "@/module-kit/shared";
import { TRIGGERS } from "./names";
import { mayUse } from "./permissions";
import { teamOf, type Stage } from "./stage";

type Name = keyof typeof TRIGGERS;

const NAMES = Object.keys(TRIGGERS) as Name[];
const AT_REST = Object.values(TRIGGERS).map((objective) => `${objective}=0`);
/** The trigger value that picks a team's first player. A `/trigger` with no value gives 1. */
const FIRST_MATE = 2;

const textOf = ({ match }: Stage, key: string) => match.texts[key] ?? "";

const button = (label: string, click: Click): Part => ({
  runs: parseText(`<aqua>[${label}]`),
  click,
});

const trigger = (label: string, name: Name, value = "") =>
  button(label, { action: "run_command", value: `/trigger ${TRIGGERS[name]}${value}` });

const say = (stage: Stage, uuid: string, key: string, values: Values = {}, more: Part[] = []) =>
  tellPlayer(stage.bingo.bridge, stage.game, uuid, [
    [
      ...composeLine(textOf(stage, "prefix") + textOf(stage, key), values),
      ...more.flatMap((part) => [{ runs: [{ text: " " }] }, part]),
    ],
  ]);

async function board(stage: Stage, uuid: string): Promise<void> {
  const { match, game } = stage;
  const team = teamOf(match, uuid)?.number ?? 0;
  const link = button(textOf(stage, "site"), {
    action: "open_url",
    value: textOf(stage, "address"),
  });
  await say(stage, uuid, "grid", { round: String(match.round) }, [link]);
  const cells = match.squares.map(({ name, takenBy }) =>
    takenBy.includes(team) ? `<green>✔ ${name}</green>` : `☐ ${name}`,
  );
  for (let first = 0; first < cells.length; first += match.size) {
    const row = cells.slice(first, first + match.size).join("<dark_gray> | </dark_gray>");
    await tell(game, { uuid }, [{ runs: parseText(row) }]);
  }
}

/** Shows the player the grid in the chat, then a button for each Bingo command. */
export async function welcome(stage: Stage, uuid: string): Promise<void> {
  await board(stage, uuid);
  const buttons = NAMES.map((name) => trigger(textOf(stage, name), name));
  await say(stage, uuid, "commands", {}, buttons);
}

function onlineTeam({ bingo, match }: Stage, uuid: string) {
  return (teamOf(match, uuid)?.players ?? []).flatMap((one, index) => {
    const player = bingo.bridge.online.get(one);
    return player ? [{ ...player, code: FIRST_MATE + index }] : [];
  });
}

async function teamtp(stage: Stage, uuid: string, value: number): Promise<void> {
  const { game } = stage;
  const mates = onlineTeam(stage, uuid).filter((one) => one.uuid !== uuid);
  const mate = mates.find(({ code }) => code === value || (value === 1 && mates.length === 1));
  if (mates.length === 0) return say(stage, uuid, "alone");
  if (mate && !(await livingPlayers(game)).includes(mate.uuid))
    return say(stage, uuid, "mateDead", { player: escapeMarkup(mate.name) });
  if (mate) return void (await game.run(game.as(uuid, `tp @s ${mate.uuid}`)));
  const choices = mates.map(({ name, code }) =>
    trigger(escapeMarkup(name), "teamtp", ` set ${code}`),
  );
  await say(stage, uuid, "choose", {}, choices);
}

/**
 * Teleports the player to the surface, in the Overworld only. In the Nether they would land on the
 * roof, and in the End they could fall into the void.
 */
async function surface(stage: Stage, uuid: string): Promise<void> {
  const steps = "at @s if dimension minecraft:overworld positioned over motion_blocking";
  const reply = await stage.game.run(stage.game.as(uuid, "tp @s ~ ~ ~", steps));
  if (!reply.includes("Teleported")) await say(stage, uuid, "noSurface");
}

async function coords(stage: Stage, uuid: string): Promise<void> {
  const { game, bingo } = stage;
  const place = await placeOf(game, await game.reach(uuid));
  if (!place) return;
  const { dimension, position } = place;
  const world = textOf(stage, dimension.replace("minecraft:", "in_"));
  const values = {
    player: escapeMarkup(bingo.bridge.online.get(uuid)?.name ?? ""),
    position: position.map(Math.floor).join(" "),
    world: world || escapeMarkup(dimension),
  };
  for (const mate of onlineTeam(stage, uuid)) await say(stage, mate.uuid, "position", values);
}

function answer(stage: Stage, uuid: string, name: Name, value: number): Promise<void> {
  if (name === "board") return board(stage, uuid);
  if (!teamOf(stage.match, uuid)) return say(stage, uuid, "notPlaying");
  if (name === "coords") return coords(stage, uuid);
  if (!mayUse(stage.bingo.bridge, "teleports")) return say(stage, uuid, "noTeleports");
  if (stage.match.phase !== "running") return say(stage, uuid, "notRunning");
  return { teamtp, surface }[name](stage, uuid, value);
}

/**
 * Answers the players' `/trigger` commands. While nobody uses one, this costs a single command.
 * That command also finds new players, whose triggers must be enabled.
 */
export async function answerTriggers(stage: Stage): Promise<void> {
  const { game } = stage;
  const asking = await findPlayers(game, "@a", `unless entity @s[scores={${AT_REST.join()}}]`);
  if (asking.length === 0) return;
  for (const objective of Object.values(TRIGGERS))
    await game.run(`scoreboard players enable @a ${objective}`);
  for (const uuid of asking) {
    const player = await game.reach(uuid);
    const scores = await scoresOf(game, player);
    for (const name of NAMES) {
      const value = scores?.get(TRIGGERS[name]);
      if (!value) continue;
      await game.run(game.as(player, `scoreboard players set @s ${TRIGGERS[name]} 0`));
      await answer(stage, uuid, name, value);
    }
  }
}
