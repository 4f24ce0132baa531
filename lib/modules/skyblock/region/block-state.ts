import {
  entriesOf,
  isCompound,
  joinFields,
  readNbt,
  type RawTag,
  type Tag,
} from "@/module-kit/nbt";
import { Damage, quoted } from "./fault";
import { decodeEach } from "./memo";

export interface BlockState {
  /** With its namespace, such as `minecraft:oak_slab`. */
  readonly name: string;
  /** From 26.3, a block in its default state has none. */
  readonly properties: Readonly<Record<string, string>>;
}

export const AIR: BlockState = { name: "minecraft:air", properties: {} };

const AIRS = new Set([AIR.name, "minecraft:cave_air", "minecraft:void_air"]);
export const isAir = ({ name }: BlockState): boolean => AIRS.has(name);

/** The keys of an entry: up to 26.2, from 26.3, and for a bare name in a list of compounds. */
const FORMS = [["Name", "Properties"], ["id", "properties"], [""]] as const;

const BLOCK_NAME = /^(?:[a-z0-9_.-]{1,64}:)?[a-z0-9_./-]{1,128}$/;
const MAX_ENTRY_BYTES = 2048;

const unknownForm = () => new Damage("a palette has an entry of an unknown form");

function stateOf(name: Tag | undefined, properties: Tag = {}): BlockState {
  if (typeof name !== "string" || !isCompound(properties)) throw unknownForm();
  if (!BLOCK_NAME.test(name)) throw new Damage(`${quoted(name)} is not the name of a block`);
  if (entriesOf(properties).some(([, value]) => typeof value !== "string")) throw unknownForm();
  return {
    name: name.includes(":") ? name : `minecraft:${name}`,
    properties: properties as Record<string, string>,
  };
}

async function decode(raw: RawTag): Promise<BlockState> {
  if (raw.value.length > MAX_ENTRY_BYTES) throw unknownForm();
  const { entry } = await readNbt(joinFields([{ ...raw, name: "entry" }]));
  if (!isCompound(entry)) return stateOf(entry);
  const keys = Object.keys(entry);
  const form = FORMS.find((known) => keys.every((key) => known.some((one) => one === key)));
  if (!form) throw unknownForm();
  return stateOf(entry[form[0]], form[1] && entry[form[1]]);
}

export const readPalette = decodeEach(decode, MAX_ENTRY_BYTES);
