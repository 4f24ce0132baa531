import { fillText } from "@/lib/contracts/minecraft/text/write";
import type { Bridge } from "../context";
import { showTitle } from "../game/chat";
import type { Game } from "../game/game";
import { pause } from "../pacing";
import { listCards, packName, sound, type DrawnCard } from "./announcements";
import { textOf } from "./messages";

/** Fade-in, stay and fade-out, in ticks. With the game's slow fade-in, no card could be read. */
const TITLE_TIMES = { quick: "2 40 10", usual: "10 70 20" };
const POLLS_FOR_EACH_TITLE = 2;

/**
 * Shows the cards of an opened pack one at a time, in titles and sounds, and then lists them in
 * chat. They are already in the vault, so a player who leaves halfway loses nothing.
 */
export async function revealCards(
  bridge: Bridge,
  game: Game,
  uuid: string,
  asset: string,
  cards: DrawnCard[],
) {
  const text = (key: string, values = {}) =>
    fillText(textOf(bridge, uuid, `opening.${key}`), values);
  const frames = [
    {
      title: text("reveal_title", { pack: packName(bridge, uuid, asset) }),
      under: "",
      heard: "reveal_sound",
    },
    ...cards.map(({ look: { name: card }, isNew }) => ({
      title: text("card_title", { card }),
      under: isNew ? text("new_card_title", { card }) : "",
      heard: isNew ? "new_card_sound" : "card_sound",
    })),
  ];
  await game.run(game.as(uuid, `title @s times ${TITLE_TIMES.quick}`));
  for (const { title, under, heard } of frames) {
    await showTitle(game, uuid, title, under);
    await sound(bridge, uuid, `opening.${heard}`);
    await pause(bridge.timing.pollMs * POLLS_FOR_EACH_TITLE, bridge.stopping);
  }
  await game.run(game.as(uuid, `title @s times ${TITLE_TIMES.usual}`));
  await listCards(bridge, uuid, cards);
}
