import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { listServers } from "@/lib/link/servers/overview";
import { openBingo } from "./bingo";
import { createLink, hears, until } from "./bridge";
import { turnOn } from "./modules";

const FOUR = ["diamond", "#logs", "paper", "apple"];

/**
 * Sets up a match of Ann and Amy against Bob. The site's clock advances in real time, because the
 * bridge timestamps each find. `prepare` gets the game before the match is opened.
 */
export async function stageBingo({ game, bridge, request, prepare, items = FOUR, file = {} } = {}) {
  const link = await createLink({ game, bridge });
  const { world } = link;
  const [base, startedMs] = [world.now, Date.now()];
  world.now = () => new Date(base().getTime() + Date.now() - startedMs);
  link.site.now = world.now;
  await turnOn(world, "bingo");
  await world.publish({ "bingo.yml": JSON.stringify({ pools: { a: { items } }, ...file }) });
  const [ann, amy, bob] = await Promise.all(["Ann", "Amy", "Bob"].map((name) => link.join(name)));
  await prepare?.(link.game);
  const teams = [[ann.uuid, amy.uuid], [bob.uuid]];
  const bingo = await openBingo(world, teams, { pool: "pool:a", ...request });
  const rounds = () =>
    link.game.received.filter((sent) => sent.includes("classeur.board=0")).length;
  return {
    ...{ link, game: link.game, bingo, ann, amy, bob },
    start: () => bingo.order("start").then(() => hears(bob, "Commands:")),
    scores: (...points) => until(async () => expect(await bingo.points()).toEqual(points)),
    saved: () => JSON.parse(readFileSync(`${link.game.dir}/classeur/modules/bingo.json`, "utf8")),
    /** Waits until the site knows of a warning from the bridge. */
    warns: (text) =>
      until(async () => {
        const [{ contact }] = (await listServers(world.db)).servers;
        expect(contact.status.warnings.map(({ detail }) => detail).join()).toContain(text);
      }),
    /** Types one of Bingo's commands, once the bridge has enabled it. */
    async use(player, name) {
      await until(() => expect(link.game.score(player.name, `classeur.${name}`)).toBe(0));
      player.type(`/trigger classeur.${name}`);
    },
    /** Waits until the bridge has checked the game at least twice more. */
    async looked() {
      const before = rounds();
      await until(() => expect(rounds()).toBeGreaterThan(before + 2));
    },
  };
}
