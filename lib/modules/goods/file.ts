import { z } from "zod";
import { checkId, reference, yamlFile, type FileRemark } from "@/module-kit/files";
import { MAX_KILOBYTES, MAX_NESTING } from "./limits";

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

const schema = z.object({
  listing_hours: z.int().min(1).max(720).default(72),
  currency: z.enum(["money", "dust"]).default("money"),
  banned: z.array(reference).max(500).default(OPERATOR_ITEMS),
  vault_slots: z.int().min(1).max(10_000).default(270),
  daily_kilobytes: z.int().min(1).max(1_000_000).default(4096),
  max_kilobytes: z.int().min(1).max(MAX_KILOBYTES).default(256),
  max_nesting: z.int().min(0).max(MAX_NESTING).default(4),
  // Staff may decide a claim that has been open for five minutes, and a claim waits for a save.
  save_seconds: z.int().min(1).max(120).default(30),
});

export type GoodsSettings = z.output<typeof schema>;

const NO_CUSTOM_IDS = { namespace: undefined, content: new Map(), tags: new Map() };

function* remarksOn({ banned }: GoodsSettings): Generator<FileRemark> {
  for (const [at, item] of banned.entries())
    yield [
      ["banned", at],
      checkId(item, { type: "ITEM", matches: true }, NO_CUSTOM_IDS, ["config"])[0],
    ];
}

export const GOODS_FILE = yamlFile({
  name: "goods.yml",
  schema,
  remarksOn,
  problems: { en: {}, fr: {} },
});
