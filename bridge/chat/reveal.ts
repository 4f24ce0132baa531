import { fillText } from "@/lib/contracts/minecraft/text/write";
import type { Bridge } from "../context";
import { showTitle } from "../game/chat";
import type { Game } from "../game/game";
import { pause } from "../pacing";
import { packName, sound, type DrawnCard } from "./announcements";
import { textOf } from "./messages";

/** Fade-in, stay and fade-out, in ticks. With the game's slow fade-in, no card could be read. */
const TITLE_TIMES = { quick: "2 40 10", usual: "10 70 20" };
const POLLS_FOR_EACH_TITLE = 2;

/**
 * Shows the cards of an opened pack one at a time, in titles and sounds. They are already in the
 * vault, so a player who leaves halfway loses nothing.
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
  const setTimes = (times: string) => game.run(game.as(uuid, `title @s times ${times}`));
  await setTimes(TITLE_TIMES.quick);
  for (const frame of frames) {
    // Setting the times restarts the title on screen, so restore them before the last one is shown.
    if (frame === frames.at(-1)) await setTimes(TITLE_TIMES.usual);
    await showTitle(game, uuid, frame.title, frame.under);
    await sound(bridge, uuid, `opening.${frame.heard}`);
    await pause(bridge.timing.pollMs * POLLS_FOR_EACH_TITLE, bridge.stopping);
  }
}
