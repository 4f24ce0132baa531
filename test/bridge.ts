import { readFileSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import { startBridge } from "@/bridge";
import { localFiles } from "@/bridge/files";
import { setServerKey } from "@/lib/core/auth/server-keys";
import { countUndecided, deliveriesOf } from "@/lib/core/deliveries/queries";
import { queueDeliveries } from "@/lib/core/deliveries/queue";
import { jobTurn } from "@/lib/core/ledger/command";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";
import { signal } from "@/lib/platform/db/live";
import { setCurrentSite } from "@/lib/platform/site/site";
import { serveApi } from "./api-server";
import { createGame } from "./simulator";
import { createWorld, liveHubOf, SERVER_KEY } from "./world";

export const BRISK = { pollMs: 10, heartbeatMs: 300, firstRetryMs: 5, longestRetryMs: 40 };

/** Every pig drops a pack, and so does every enderman in the End. No card is ever holo. */
const FILES = {
  groups: JSON.stringify({
    farm: { name: "Farm", package_drop_chance: 1 },
    end: { name: "End", package_drop_chance: 1, environments: ["THE_END"] },
  }),
  cards: JSON.stringify({
    pig: { group: "farm", number: 1, name: "Pig", entity: "PIG", description: ["It's  pink"] },
    enderman: { group: "end", number: 1, name: "Enderman", entity: "ENDERMAN" },
  }),
  boosters: "{}",
};
const SETTINGS = "web: { language: EN }\nholo: { chance: 0 }\n";

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

export const chatOf = (player) => player.chat.map(({ text }) => text).join("\n");
export const hears = (player, text) => until(() => expect(chatOf(player)).toContain(text));

/** The items in a player's inventory that carry Classeur's mark. */
export const cardsOn = (player) => player.items.filter(({ data }) => data?.classeur);
export const countOn = (player) => cardsOn(player).reduce((total, { count }) => total + count, 0);

/** A simulated server and its bridge, which is not started yet. */
async function addServer(api, key, { game: gameOptions, bridge: options } = {}) {
  const game = await createGame(gameOptions);
  const disk = options?.files ?? localFiles(game.dir);
  let running;
  const server = {
    game,
    logged: [],
    /** A test may replace this hook, which runs before the bridge writes a file. */
    onWrite: () => {},
    journal: () => JSON.parse(readFileSync(`${game.dir}/classeur/journal.json`, "utf8")),
    logs: (text) => until(() => expect(server.logged.join("\n")).toContain(text)),
    async start(more = {}) {
      const run = { isDead: false };
      const files = {
        ...disk,
        async write(path, data) {
          if (!run.isDead) server.onWrite(path, data);
          if (run.isDead) throw new Error("killed");
          await disk.write(path, data);
        },
      };
      const log = (line) => run.isDead || server.logged.push(line);
      const given = { serverDir: game.dir, url: api.url, key, configFiles: "none", timing: BRISK };
      run.bridge = await startBridge({ ...given, ...options, ...more, files, log });
      running = run;
    },
    stop: () => running.bridge.stop(),
    /**
     * Acts like `kill -9`: from this instant, the bridge reaches neither the disk, the game nor the
     * site.
     */
    kill() {
      if (!running) return undefined;
      running.isDead = true;
      return running.bridge.stop(0);
    },
    /** Returns once the bridge has polled the game at least twice more. */
    async polled() {
      const polls = () => game.received.filter((command) => command.endsWith("list uuids")).length;
      const before = polls();
      await until(() => expect(polls()).toBeGreaterThan(before + 2));
    },
  };
  onTestFinished(() => server.kill());
  return server;
}

/** A site, a simulated server and the bridge between them, over real sockets. */
export async function createLink({ files, settings = "", started = true, ...options } = {}) {
  const world = await createWorld({ files: { ...FILES, ...files }, settings: SETTINGS + settings });
  const site = { ...world, live: await liveHubOf(world.db) };
  setCurrentSite(site);
  const api = await serveApi();
  const server = await addServer(api, SERVER_KEY, options);
  const link = Object.assign(server, {
    world,
    site,
    api,
    /**
     * Cuts every call, and refuses new ones for a moment. That amounts to a restart, since the site
     * keeps all its state in the database.
     */
    restartSite() {
      api.goDown();
      setTimeout(() => (api.isDown = false), 20);
    },
    async addServer(name) {
      await setServerKey(world, name, `${SERVER_KEY}-${name}`);
      const other = await addServer(api, `${SERVER_KEY}-${name}`);
      await other.start();
      return other;
    },
    /** Returns once the player is welcomed, and known to the site. */
    async join(name, traits) {
      const player = server.game.join(name, traits);
      await hears(player, "Welcome");
      await until(() => world.vault(player.uuid));
      return player;
    },
    grant: ({ uuid }, asset, amount) =>
      grantAsset(world, world.asServer(), uuid, { asset, amount }),
    /** Grants the asset to the player, then withdraws it to the game. */
    async send(player, asset, amount = 1) {
      await link.grant(player, asset, amount);
      await sendToGame(world, world.asPlayer(player.uuid), player.uuid, { asset, amount });
    },
    queue: ({ uuid }, kind, ...texts) =>
      jobTurn(world, async (turn) => {
        await queueDeliveries(
          turn,
          texts.map((text) => ({ player: uuid, kind, text })),
        );
        await signal(turn.tx, { players: [uuid] });
      }),
    /** The player's deliveries, oldest first. Each is its state, followed by its reason if any. */
    async states({ uuid }) {
      const { rows } = await deliveriesOf(world.db, uuid);
      return rows.reverse().map(({ state, reason }) => [state, reason].filter(Boolean).join(" "));
    },
    /** Asserts that staff have nothing to decide, and that the ledger check passes. */
    async isQuiet() {
      expect(await countUndecided(world.db, world.now())).toEqual({ deliveries: 0, deposits: 0 });
      expect(await checkLedger(world.db)).toMatchObject({ ok: true });
    },
    /** Advances the clock and wakes the bridge, so that postponed deliveries are tried again. */
    hurry() {
      world.advance(5000);
      return world.db.transaction((tx) => signal(tx, { everything: true }));
    },
    reaches: (player, ...states) =>
      until(async () => {
        const now = await link.states(player);
        if (now.some((state) => state.startsWith("pending "))) await link.hurry();
        expect(now).toEqual(states);
      }),
    holds: ({ uuid }, vault) => until(async () => expect(await world.vault(uuid)).toEqual(vault)),
  });
  if (started) await link.start();
  return link;
}
