import { z } from "zod";
import { itemAddress } from "@/lib/contracts/minecraft/items/picture-address";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Chore, DemoGame, GameMove, GameScreen, Loot } from "@/lib/platform/site/demo-game";
import type { SimulatedPlayer, Simulator } from "@/simulator";

const LINES_SHOWN = 60;

const marked = z.object({ classeur: z.object({ withdrawal: z.uuid() }) });

function titleOf(player: SimulatedPlayer): GameScreen["title"] {
  // A data pack may repeat the action bar, which must not show the last title again.
  const titles = player.titles.filter(({ kind }) => kind !== "actionbar");
  const last = (kind: string) => titles.findLast((title) => title.kind === kind)?.runs ?? [];
  if (titles.length === 0) return null;
  return { number: titles.length, title: last("title"), subtitle: last("subtitle") };
}

function dialogOf({ dialog }: SimulatedPlayer): GameScreen["dialog"] {
  if (!dialog) return null;
  const buttons = dialog.buttons.map(({ label, runs, click }) => ({
    ...{ label, runs },
    url: click?.action === "open_url" ? click.value : null,
  }));
  return { ...dialog.runs, prompt: dialog.inputs[0]?.label ?? null, buttons };
}

function press(
  player: SimulatedPlayer,
  { place, label, typed }: Extract<GameMove, { move: "press" }>,
) {
  const { buttons, inputs = [] } = player.dialog ?? {};
  if (buttons?.[place]?.label === label)
    player.press(place, Object.fromEntries(inputs.map(({ key }) => [key, typed])));
}

function screenOf(player: SimulatedPlayer) {
  const { name, online, state, chat, items } = player;
  const first = Math.max(0, chat.length - LINES_SHOWN);
  return {
    name,
    online,
    dimension: state.dimension.replace("minecraft:", ""),
    selected: state.selected,
    chat: chat.slice(first).map(({ runs }, index) => ({ number: first + index, runs })),
    title: titleOf(player),
    dialog: dialogOf(player),
    items: items.map(({ id, slot, count, nameRuns, loreRuns, data }) => ({
      slot,
      count,
      name: nameRuns,
      lore: loreRuns,
      mark: marked.safeParse(data).data?.classeur.withdrawal ?? null,
      art: itemAddress(id),
    })),
  };
}

/** Lets the site's pages control one simulated player, and show what that player sees. */
export function demoPlayer(game: Simulator, player: SimulatedPlayer): DemoGame {
  let loot: Loot[] = [];
  let chores: Chore[] = [];

  function pickUp(item: string): void {
    if (loot.some((one) => one.item === item)) player.obtain(item);
  }

  function play(asked: GameMove): void {
    if (!player.online) {
      if (asked.move === "join") game.join(player.name, { uuid: player.uuid });
    } else if (asked.move === "quit") player.quit();
    else if (asked.move === "hold") player.hold(asked.slot);
    else if (asked.move === "press") press(player, asked);
    else if (asked.move === "obtain") pickUp(asked.item);
    else if (asked.move === "work") chores.find(({ id }) => id === asked.chore)?.perform();
    else if (asked.move === "die") {
      player.die();
      player.respawn();
    } else if (asked.move === "type") player.type(asked.line);
    else if (asked.move === "kill") {
      if (!game.hasMob(asked.mob)) throw new Refusal("not_found", "The game has no such mob.");
      player.travel(asked.dimension);
      player.kill(asked.mob, asked.times);
    }
  }
  return {
    screen: () => ({
      ...screenOf(player),
      loot,
      chores: chores.map(({ id, names, art }) => ({ id, names, art })),
      sidebar: player.sidebar ?? null,
    }),
    play,
    scatter: (items) => void (loot = items),
    offer: (offered) => void (chores = offered),
  };
}
