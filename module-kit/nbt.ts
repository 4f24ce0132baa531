// The game's binary data (NBT), for the site's server and the bridge. The browser cannot load it.

// Reading and writing. Each throws an `NbtError` that names the cause.
export {
  gunzipNbt,
  readNbt,
  readNbtFile,
  verbatim,
  writeNbt,
  writeNbtFile,
} from "@/lib/contracts/minecraft/nbt/binary";
export { readSnbt } from "@/lib/contracts/minecraft/nbt/snbt";
export { NbtError } from "@/lib/contracts/minecraft/nbt/error";
export type { NbtLimits } from "@/lib/contracts/minecraft/nbt/verify";

// Making tags, and looking into them.
export {
  byte,
  float,
  int,
  short,
  type Compound,
  type Tag,
} from "@/lib/contracts/minecraft/nbt/tags";
export {
  entriesOf,
  isCompound,
  listOf,
  mixedList,
  numberOf,
  stringOf,
  tagAt,
} from "@/lib/contracts/minecraft/nbt/tags";

// Copying and comparing compounds, with no byte changed.
export {
  compoundAt,
  compoundsIn,
  fieldsOf,
  intAt,
  joinFields,
  withFields,
  withoutFields,
} from "@/lib/contracts/minecraft/nbt/fields";
export { canonicalNbt } from "@/lib/contracts/minecraft/nbt/canonical";

// Finding a few values in large NBT, such as a chunk, without decoding the rest.
export { TAG } from "nbtify";
export {
  rawEntries,
  rawFields,
  rawInteger,
  rawRoot,
  type RawTag,
} from "@/lib/contracts/minecraft/nbt/raw";

// The colours of the game's texts.
export { legacyColor, parseColor } from "@/lib/contracts/minecraft/text/colors";
export type { TextRun } from "@/lib/contracts/minecraft/text/parse";
