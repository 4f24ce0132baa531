import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { z } from "zod";
import { parseProperties, type ServerFiles } from "@/module-kit/bridge";

const MAX_COMPRESSED_BYTES = 8 * 2 ** 20;
const MAX_BYTES = 64 * 2 ** 20;
const MAX_DEPTH = 64;

const [END, STRING, LIST, COMPOUND] = [0, 8, 9, 10];
/** The size of a number, and of an array's element, by NBT tag type. */
const NUMBER_BYTES: Record<number, number> = { 1: 1, 2: 2, 3: 4, 4: 8, 5: 4, 6: 8 };
const ARRAY_ITEM_BYTES: Record<number, number> = { 7: 1, 11: 4, 12: 8 };

/**
 * Reads the strings, lists and compounds of NBT data, and skips its numbers. Throws if the data is
 * truncated.
 */
export function readNbt(bytes: Buffer): unknown {
  let at = 0;
  function take(length: number): Buffer {
    if (length < 0 || at + length > bytes.length) throw new RangeError("The NBT is cut short.");
    return bytes.subarray(at, (at += length));
  }
  const type = () => take(1).readUInt8();
  const text = () => take(take(2).readUInt16BE()).toString();

  function value(kind: number, depth: number): unknown {
    if (depth > MAX_DEPTH) throw new RangeError("The NBT is too deep.");
    if (kind === STRING) return text();
    if (kind === LIST) {
      const [inner, items] = [type(), [] as unknown[]];
      for (let left = take(4).readInt32BE(); left > 0; left--) items.push(value(inner, depth + 1));
      return items;
    }
    if (kind === COMPOUND) {
      const fields: [string, unknown][] = [];
      for (let inner = type(); inner !== END; inner = type())
        fields.push([text(), value(inner, depth + 1)]);
      return Object.fromEntries(fields);
    }
    const itemBytes = ARRAY_ITEM_BYTES[kind];
    return void take(itemBytes ? itemBytes * take(4).readInt32BE() : (NUMBER_BYTES[kind] ?? -1));
  }

  const root = type();
  text();
  return value(root, 0);
}

const saved = z.object({
  data: z.object({
    DisplaySlots: z.record(z.string(), z.string()).default({}),
    Teams: z.array(z.object({ Name: z.string() })).default([]),
  }),
});

/**
 * Reads the display slots and the teams from the world's scoreboard.dat. No command reveals what a
 * display slot shows, or a team's real name. Returns undefined if the file cannot be read.
 */
export async function readSavedScoreboard(files: ServerFiles) {
  try {
    const properties = await files.read("server.properties");
    const world = (properties && parseProperties(properties).get("level-name")) || "world";
    // Minecraft 26.1 moved the file into data/minecraft/.
    const compressed =
      (await files.read(`${world}/data/minecraft/scoreboard.dat`, MAX_COMPRESSED_BYTES)) ??
      (await files.read(`${world}/data/scoreboard.dat`, MAX_COMPRESSED_BYTES));
    if (!compressed) return undefined;
    const bytes = await promisify(gunzip)(compressed, { maxOutputLength: MAX_BYTES });
    const { DisplaySlots, Teams } = saved.parse(readNbt(bytes)).data;
    return { slots: DisplaySlots, teams: Teams.map(({ Name }) => Name) };
  } catch {
    return undefined;
  }
}
