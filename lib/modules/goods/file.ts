import { z } from "zod";
import {
  checkId,
  reference,
  VANILLA_ITEM_TAGS,
  yamlFile,
  type FileRemark,
} from "@/module-kit/files";
import { MAX_KILOBYTES, MAX_NESTING } from "./limits";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

/** Items that survival cannot give, and that would give their holder an operator's powers. */
const OPERATOR_ITEMS = [
  "command_block",
  "chain_command_block",
  "repeating_command_block",
  "command_block_minecart",
  "structure_block",
  "structure_void",
  "jigsaw",
  "debug_stick",
  "knowledge_book",
  "barrier",
  "light",
  "bedrock",
];

/** The settings that are whole numbers: the lowest, the highest and the default of each. */
export const NUMBERS = {
  listing_hours: [1, 720, 72],
  vault_slots: [1, 10_000, 270],
  daily_kilobytes: [1, 1_000_000, 4096],
  max_kilobytes: [1, MAX_KILOBYTES, 256],
  max_nesting: [0, MAX_NESTING, 4],
  // A claim waits for a save, and staff may decide one that has been open for five minutes.
  save_seconds: [1, 120, 30],
} as const;

const whole = ([min, max, usual]: readonly [number, number, number]) =>
  z.int().min(min).max(max).default(usual);

const schema = z.object({
  listing_hours: whole(NUMBERS.listing_hours),
  currency: z.enum(["money", "dust"]).default("money"),
  banned: z.array(reference).max(500).default(OPERATOR_ITEMS),
  vault_slots: whole(NUMBERS.vault_slots),
  daily_kilobytes: whole(NUMBERS.daily_kilobytes),
  max_kilobytes: whole(NUMBERS.max_kilobytes),
  max_nesting: whole(NUMBERS.max_nesting),
  save_seconds: whole(NUMBERS.save_seconds),
});

export type GoodsSettings = z.output<typeof schema>;

type OwnProblem = "own_tag" | "empty_tag" | "plugin_item" | "daily_below_max";

/** An entry of `banned` as a stack's material is written, or as `#` and the name of a tag. */
export const bannedId = (written: string): string =>
  written
    .trim()
    .toLowerCase()
    .replace(/^(#?)minecraft:/, "$1");

/** goods.yml is checked without the other config files, so it knows only the game's own tags. */
const NO_CUSTOM_IDS = { namespace: undefined, content: new Map(), tags: new Map() };

function judgeBan(written: string): FileRemark<OwnProblem>[1] {
  const id = bannedId(written);
  const values = { written };
  if (/^#.*:/.test(id)) return { severity: "error", code: "own_tag", values };
  if (id.startsWith("mmoitems:")) return { severity: "error", code: "plugin_item", values };
  const [found] = checkId(written, { type: "ITEM", matches: true }, NO_CUSTOM_IDS, ["config"]);
  if (found || !id.startsWith("#") || VANILLA_ITEM_TAGS.membersOf(id.slice(1))?.length)
    return found;
  return { severity: "warning", code: "empty_tag", values };
}

function* remarksOn(file: GoodsSettings): Generator<FileRemark<OwnProblem>> {
  for (const [at, written] of file.banned.entries()) yield [["banned", at], judgeBan(written)];
  if (file.daily_kilobytes <= file.max_kilobytes)
    yield [["daily_kilobytes"], { severity: "warning", code: "daily_below_max" }];
}

export const GOODS_FILE = yamlFile({
  name: "goods.yml",
  schema,
  remarksOn,
  problems: { en: en.goods.problems, fr: fr.goods.problems },
});
