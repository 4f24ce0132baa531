import { createHash } from "node:crypto";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { parseText, type TextRun } from "@/lib/contracts/minecraft/text/parse";
import { fillText } from "@/lib/contracts/minecraft/text/write";
import type { ItemLook } from "@/lib/contracts/protocol/game-link";
import type { Bridge } from "../context";
import { tellLines, type Audience } from "../game/chat";
import type { Game } from "../game/game";
import { GameLost } from "../game/rcon";
import { TRIGGERS } from "../game/scoreboard";
import { fitLook, type Click, type Part } from "../game/text";
import { cannotClick, spelledOut, wordingFor } from "./style";

const MAX_TOOLTIP_BYTES = 700;
/**
 * While a template's markup is parsed, each button is replaced by a Unicode noncharacter from this
 * one up. The buttons are put back afterwards.
 */
const FIRST_SLOT = 0xfdd0;
const SLOTS = /([\ufdd0-\ufdef])/;

/** The values of a message's placeholders. Each is markup, or a part to click or hover over. */
export type Values = Record<string, string | Part>;

/** The value of `/trigger classeur` that shows the menu alone, with no new sign-in link. */
export const MENU_ALONE = 2;

const COMMANDS = {
  open: `/trigger ${TRIGGERS.open}`,
  link: `/trigger ${TRIGGERS.link}`,
  deposit: `/trigger ${TRIGGERS.deposit}`,
  show: `/trigger ${TRIGGERS.show}`,
  menu: `/trigger ${TRIGGERS.link} set ${MENU_ALONE}`,
};

export const textOf = (bridge: Bridge, uuid: string | undefined, key: string): string =>
  wordingFor(bridge, uuid)?.messages[key]?.[0] ?? "";

/**
 * The number that identifies a pack in `/trigger classeur.open set <number>`. It is at least 2,
 * because a bare `/trigger` sets the score to 1.
 */
export const codeOf = (asset: string): number =>
  2 + (createHash("sha256").update(asset).digest().readUInt32BE() % 2 ** 30);

export const button = (
  bridge: Bridge,
  uuid: string | undefined,
  name: keyof typeof COMMANDS,
  click?: Click,
): Part => ({
  runs: parseText(textOf(bridge, uuid, `buttons.${name}`)),
  click: click ?? { action: "run_command", value: COMMANDS[name] },
});

const asTooltip = (lines: TextRun[][]) =>
  lines.flatMap((line, index) => (index > 0 ? [{ text: "\n" }, ...line] : line));

/** An item's name, with its lore as a tooltip. */
export function named({ name, lore }: ItemLook): Part {
  const fits = (lines: TextRun[][]) =>
    Buffer.byteLength(JSON.stringify(asTooltip(lines))) <= MAX_TOOLTIP_BYTES;
  return { runs: parseText(name), hover: asTooltip(fitLook([name, ...lore], fits)) };
}

export function composeLine(template: string, values: Values): Part[] {
  const slots: Part[] = [];
  const markup = Object.entries(values).map(([name, value]) => {
    const slot = () => String.fromCharCode(FIRST_SLOT + slots.push(value as Part) - 1);
    return [name, typeof value === "string" ? value : slot()] as const;
  });
  const parts: Part[] = [];
  let plain: Part | undefined;
  for (const run of parseText(fillText(template, Object.fromEntries(markup)))) {
    for (const text of run.text.split(SLOTS).filter(Boolean)) {
      const slot = slots[text.charCodeAt(0) - FIRST_SLOT];
      if (slot) {
        parts.push({ ...slot, runs: slot.runs.map((own) => ({ ...run, ...own })) });
        plain = undefined;
      } else if (plain) plain.runs.push({ ...run, text });
      else parts.push((plain = { runs: [{ ...run, text }] }));
    }
  }
  return parts;
}

/**
 * Ignores a lost connection to the game. A missed chat message does no harm, because the site shows
 * the same information.
 */
export const unlessLost = (speaking: Promise<unknown>): Promise<unknown> =>
  speaking.catch((error: unknown) => {
    if (!(error instanceof GameLost)) throw error;
  });

/** Sends lines to one player, with their buttons spelled out if that player cannot click. */
export const tellPlayer = (bridge: Bridge, game: Game, uuid: string, lines: Part[][]) =>
  tellLines(game, { uuid }, cannotClick(bridge, uuid) ? lines.map(spelledOut) : lines);

/**
 * Sends the message `key` of messages.yml about a player. By default only that player sees it, in
 * their own language. An audience gets it in the server's.
 */
export async function say(
  bridge: Bridge,
  uuid: string,
  key: string,
  values: Values = {},
  audience?: Audience,
): Promise<void> {
  const { game, online } = bridge;
  const player = online.get(uuid);
  if (!game || !player) return;
  const reader = audience ? undefined : uuid;
  const names = Object.keys(COMMANDS) as (keyof typeof COMMANDS)[];
  const buttons = Object.fromEntries(names.map((name) => [name, button(bridge, reader, name)]));
  const lines = (wordingFor(bridge, reader)?.messages[key] ?? []).map((template) =>
    composeLine(template, { player: escapeMarkup(player.name), ...buttons, ...values }),
  );
  await unlessLost(
    audience ? tellLines(game, audience, lines) : tellPlayer(bridge, game, uuid, lines),
  );
}
