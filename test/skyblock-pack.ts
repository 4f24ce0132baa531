import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { loadDataPack, writeDataPack } from "@/bridge/data-pack/install";
import { detectGame } from "@/bridge/game/game";
import { Rcon } from "@/bridge/game/rcon";
import { localGameFiles } from "@/bridge/host/game-files";
import { stamped, writeMirror } from "@/bridge/modules/skyblock/guard/mirror";
import { recordsOf } from "@/bridge/modules/skyblock/guard/records";
import { generateSkyPack } from "@/bridge/modules/skyblock/pack/generate";
import { createGame } from "./simulator";
import { holdingsOf } from "./skyblock-holdings";

export const SKY = "classeur:sky";
const TEXTS = { fell: "Tombé !", banned: 'You are "banned"', closed: "Closed", off: "Off" };

/** A player's game mode, block reach and entity reach. */
export const powersOf = (player) => [
  player.state.gameMode,
  ...["block", "entity"].map((reach) => player.attribute(`${reach}_interaction_range`)),
];
export const FREE = ["survival", 4.5, 3];
export const RESTRAINED = ["adventure", 0, 0];

/** A simulated server with SkyBlock's data pack, and no site or bridge. */
export async function createPackGame({ version = "1.21.4", ...options } = {}) {
  const server = await createGame({ version, ...options });
  const files = localGameFiles(server.dir);
  let [game, last] = [undefined, undefined];

  /** The bridge's connection, which a restart of the server ends. */
  async function connect() {
    if (game?.rcon.isOpen) return game;
    const rcon = new Rcon(server.rcon, 30_000);
    onTestFinished(() => void rcon.close("the test is over"));
    await rcon.logIn();
    return (game = await detectGame(rcon));
  }

  async function install(madeFor) {
    const pack = generateSkyPack(madeFor);
    await writeDataPack(await connect(), files, pack);
    expect(await loadDataPack(game, files, pack, true)).toBe(true);
  }

  const disconnect = () => void game.rcon.close("the server restarts");
  await install(version);
  disconnect();
  await server.restart();

  return {
    ...{ server, files, connect, disconnect, install },
    sky: server.blocksIn(SKY),
    complaints: () =>
      readFileSync(`${server.dir}/logs/latest.log`, "utf8").match(/.*\/(WARN|ERROR)].*/g) ?? [],
    /** Mirrors a state, and lets one tick pass. */
    async mirror(held) {
      const wanted = stamped(recordsOf(holdingsOf(held), TEXTS));
      await writeMirror(await connect(), wanted, last);
      last = wanted;
      server.tick();
    },
    /** Teleports a player to the middle of a block, and lets one tick pass. */
    async put(player, [x, y, z], dimension = SKY) {
      const moving = `tp ${player.name} ${x + 0.5} ${y} ${z + 0.5}`;
      await connect();
      expect(await game.run(game.execute(`in ${dimension}`, moving))).toContain("Teleported");
      server.tick();
    },
  };
}
