import { setTimeout as sleep } from "node:timers/promises";
import { parseText } from "@/lib/contracts/minecraft/text/parse";
import { tell, type Audience } from "../game/chat";
import type { Game } from "../game/game";
import { readGameNames } from "../game/replies";
import { addObjective, findPlayers } from "../game/scoreboard";
import { Skip, type Trial } from "./check";

export const ANSWERS = { yes: 1, no: 2, dialog: 3 };

export interface Asking {
  /** The name of the only player to ask, or false to ask nobody. By default, all are asked. */
  player?: string | false;
  waitMs: number;
  pollMs: number;
  /** Tells the owner what the check is waiting for. */
  note: (line: string) => void;
}

/** The check has no site from which to learn a player's language, so it speaks both. */
const QUESTIONS = [
  {
    text: "Le propriétaire teste Classeur. Acceptez-vous des objets sans valeur, qui vous seront repris ?",
    ...{ yes: "OUI", no: "NON", typed: "Ou, pour accepter, tapez" },
  },
  {
    text: "The owner is testing Classeur. Will you receive some worthless items, which are then taken back?",
    ...{ yes: "YES", no: "NO", typed: "Or, to agree, type" },
  },
];

export async function tellInBoth(game: Game, uuid: string, french: string, english: string) {
  await tell(game, { uuid }, [{ runs: parseText(`<gold>${french} <gray>/ ${english}`) }]);
}

async function putQuestion({ game, scratch }: Trial, audience: Audience): Promise<void> {
  const command = `/trigger ${scratch.trigger}`;
  const button = (markup: string, value: string) =>
    ({ runs: parseText(markup), click: { action: "run_command", value } }) as const;
  for (const { text, yes, no, typed } of QUESTIONS)
    await tell(game, audience, [
      { runs: parseText(`<gold>${text} `) },
      button(`<green>[${yes}] `, command),
      button(`<red>[${no}] `, `${command} set ${ANSWERS.no}`),
      // Bedrock players cannot click in the chat.
      { runs: parseText(`<gray>${typed} ${command}`) },
    ]);
}

/** Looks again and again, until `look` finds something or the wait is over. */
export async function waitFor<T>({ waitMs, pollMs }: Asking, look: () => Promise<T | undefined>) {
  const deadlineMs = performance.now() + waitMs;
  for (;;) {
    const found = await look();
    if (found !== undefined || performance.now() >= deadlineMs) return found;
    await sleep(pollMs);
  }
}

export const whoAnswered = ({ game, scratch }: Trial, answer: number): Promise<string[]> =>
  findPlayers(game, "@a", `if entity @s[scores={${scratch.trigger}=${answer}}]`);

/** The UUIDs of the players to ask. */
export async function findCandidates(game: Game, { player }: Asking): Promise<string[]> {
  if (player === false) throw new Skip("No player was asked, because of --no-player.");
  const online = await game.ask("list uuids", readGameNames);
  if (online.length === 0) throw new Skip("Nobody is online.");
  const chosen = online.filter(
    ({ name }) => !player || name.toLowerCase() === player.toLowerCase(),
  );
  if (chosen.length === 0) throw new Skip("The player of --player is not online.");
  return chosen.map(({ uuid }) => uuid);
}

/** Asks in the chat, and returns the UUID of the first player who agrees. */
export async function askForVolunteer(trial: Trial, asking: Asking): Promise<string> {
  const { game, scratch, expect } = trial;
  const asked = await findCandidates(game, asking);
  const [only] = asking.player ? asked : [];
  expect(await addObjective(game, scratch.trigger, "trigger"), "a trigger objective");
  const enable = (who: string) => `scoreboard players enable ${who} ${scratch.trigger}`;
  await game.run(only ? game.as(only, enable("@s")) : enable("@a"));
  await putQuestion(trial, only ? { uuid: only } : "everyone");
  const seconds = asking.waitMs / 1000;
  asking.note(`Waiting up to ${seconds} s for a player to type /trigger ${scratch.trigger}…`);
  const volunteer = await waitFor(asking, async () => {
    const willing = (await whoAnswered(trial, ANSWERS.yes)).find((uuid) => asked.includes(uuid));
    if (willing) return willing;
    const unwilling = await whoAnswered(trial, ANSWERS.no);
    const online = await game.ask("list uuids", readGameNames);
    const mayAgree = online.some(({ uuid }) => asked.includes(uuid) && !unwilling.includes(uuid));
    return mayAgree ? undefined : null;
  });
  if (volunteer) return volunteer;
  throw new Skip(volunteer === null ? "Nobody agreed." : `Nobody agreed within ${seconds} s.`);
}
