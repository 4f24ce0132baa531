import { readPosition } from "../syntax/position";
import { SPAWN } from "../world/character";
import type { World } from "../world/world";
import { forceload } from "./forceload";
import type { Command } from "./source";
import { fail, reply, report, whom } from "./source";
import { readEntities, readPlayers } from "./targets";

/** The simulated world is flat. It is an ocean to the west of this x, and land elsewhere. */
export const SHORE = -100_000;
const LOCATE_RADIUS = 6400;
const WIDEST_BORDER = 59_999_968;

const borderWidths = new WeakMap<World, number>();

/** Only oceans can be located. The game searches in steps of 32 blocks. */
const locate: Command = (reader) => {
  reader.literal("biome");
  const tag = reader.literal("#minecraft:is_ocean");
  return (source) => {
    const [x = 0, y, z] = source.position.map(Math.floor);
    const away = Math.max(0, Math.ceil((x - SHORE) / 32) * 32);
    if (away > LOCATE_RADIUS)
      fail(`Could not find a biome of type "${tag}" within reasonable distance`);
    const where = `[${x - away}, ${y}, ${z}] (${away} blocks away)`;
    return reply(source, `The nearest ${tag} (minecraft:ocean) is at ${where}`, away);
  };
};

const worldborder: Command = (reader, world) => {
  const wanted = reader.literal("get", "set") === "set" ? reader.argument().float() : undefined;
  return (source) => {
    const width = borderWidths.get(world) ?? WIDEST_BORDER;
    if (wanted === undefined)
      return reply(
        source,
        `The world border is currently ${width.toFixed(0)} block(s) wide`,
        width,
      );
    borderWidths.set(world, wanted);
    return report(source, `Set the world border to ${wanted.toFixed(1)} block(s) wide`);
  };
};

/** The game draws each place at random. Here, everyone lands at the eastern edge of the range. */
const spreadplayers: Command = (reader) => {
  const [x = 0, z = 0, , range = 0] = [0, 1, 2, 3].map(() => reader.argument().float());
  reader.literal("true", "false");
  const find = readEntities(reader.argument());
  return (source) => {
    const players = find(source);
    const what = `${players.length} entity/entities around ${x}, ${z}`;
    if (x + range <= SHORE) fail(`Could not spread ${what} (too many entities for space)`);
    const position = [Math.floor(x + range) - 0.5, SPAWN[1], Math.floor(z) + 0.5] as const;
    for (const player of players) player.moveTo({ dimension: source.dimension, position });
    const apart = "with an average distance of 0.00 block(s) apart";
    return report(source, `Spread ${what} ${apart}`, players.length);
  };
};

const spawnpoint: Command = (reader) => {
  const find = readPlayers(reader.argument());
  const place = reader.done ? undefined : readPosition(reader, { block: true });
  return (source) => {
    const { dimension } = source;
    const players = find(source);
    const [x, y, z] = place?.(source.position) ?? source.position;
    const position = [Math.floor(x), Math.floor(y), Math.floor(z)] as const;
    for (const { data } of players) data.spawn = { dimension, position };
    const where = `${position.join(", ")} [0.0] in ${dimension}`;
    return report(
      source,
      `Set spawn point to ${where} for ${whom(players, "players")}`,
      players.length,
    );
  };
};

export const TERRAIN_COMMANDS = { forceload, locate, spawnpoint, spreadplayers, worldborder };
