import { expect } from "vitest";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { keyHashOf } from "@/lib/core/auth/server-keys";
import { players } from "@/lib/core/players/tables";
import { awaitNotices } from "@/lib/link/game-commands/menus/await-notices";
import { followMenu } from "@/lib/link/game-commands/menus/follow-menu";
import { writeStep } from "@/lib/modules/skyblock/menu/steps";
import { createSkyWorld } from "./skyblock";
import { liveHubOf } from "./world";

export const read = (markup) => plainText(parseText(markup));
export const entriesOf = ({ rows, buttons }) => [...rows, ...buttons];
export const textOf = (screen) =>
  [screen.title, ...screen.lines, ...entriesOf(screen).map(({ label }) => label)]
    .map(read)
    .join("\n");

/** A world in English, and a way to follow the game's menu there as a player. */
export async function createMenus() {
  const world = await createSkyWorld({ settings: "web: { language: EN }\n" });
  const site = { ...world, live: await liveHubOf(world.db) };
  const everyone = async () => (await world.db.select().from(players)).map(({ uuid }) => uuid);

  /** What a bridge does for one player. */
  function menuFor(player, actor = world.server) {
    const menu = {
      async follow({ step, showsOnline }) {
        const online = showsOnline ? await everyone() : undefined;
        menu.screen = await followMenu(world, { ...world.asServer(), actor }, player, {
          step,
          online,
        });
        return textOf(menu.screen);
      },
      take: (to, terms = {}) => menu.follow({ step: writeStep(to, terms) }),
      async press(...labels) {
        for (const label of labels) {
          const entry = entriesOf(menu.screen).find((one) => read(one.label).includes(label));
          expect(entry, `${label} in ${textOf(menu.screen)}`).toBeDefined();
          await menu.follow(entry);
        }
        return textOf(menu.screen);
      },
      /** The lines of chat that wait for the player. Their buttons can then be pressed. */
      async hear() {
        const caller = { actor, keyHash: await keyHashOf(world.db, actor.id) };
        const ask = (told) =>
          awaitNotices(site, caller, { players: [{ uuid: player }], told, waitSeconds: 0 });
        const { notices } = await ask([]);
        await ask(notices.map(({ receipt }) => receipt));
        const [lines, buttons] = [notices.map((one) => one.text), notices.map((one) => one.button)];
        menu.screen = { title: "", lines, rows: [], buttons };
        return lines.map(read);
      },
    };
    return menu;
  }
  return { world, menuFor };
}
