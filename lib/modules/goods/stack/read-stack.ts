import { int, NbtError, readNbt, withFields, withoutFields, writeNbt } from "@/module-kit/nbt";
import { Refusal } from "@/module-kit/shared";
import { MAX_KILOBYTES, MAX_NESTING } from "../limits";
import { componentsOf } from "./components";
import { describeStack } from "./describe/describe-stack";
import { identityOf } from "./identity";
import { fullId } from "./ids";
import { lookInside } from "./inside";
import type { StackLook } from "./look";
import {
  BESIDE_THE_STACK,
  requireCount,
  requireDataVersion,
  requireMaterial,
  requireSavedForm,
} from "./saved-form";
import { DATA_VERSIONS, hasNbtTexts } from "./versions";

export interface StackLimits {
  maxBytes?: number;
  /** A full shulker box counts 1, and 2 if it holds a full bundle. */
  maxNesting?: number;
  /** More keys of custom data that mark a card, such as the one set for the TCG plugin's items. */
  cardKeys?: readonly string[];
}

/** The most that goods.yml can allow. */
const WIDEST_LIMITS = { maxBytes: MAX_KILOBYTES * 1024, maxNesting: MAX_NESTING };

/** In levels of NBT. A container adds up to 4, which leaves 64 for the innermost item's own data. */
const MAX_DEPTH = 4 * MAX_NESTING + 64;

/** A shulker box of 27 books of 100 pages has under 6,000. */
const MAX_TAGS = 50_000;

export interface ItemStack {
  /** The item's id, without "minecraft:". */
  material: string;
  count: number;
  /** The stack as it came, without a `Slot`. */
  bytes: Buffer;
  dataVersion: number;
  /** The same for two stacks exactly if they are of the same item, whatever their counts. */
  identity: string;
  /** Whether it has no components. */
  isPlain: boolean;
  look: StackLook;
  /** Its own material first, then every other that it holds at any depth. */
  materials: string[];
  /** Whether it is a card or a pack, or holds one at any depth. */
  holdsCards: boolean;
}

const REFUSALS = {
  malformed: "goods_unreadable",
  too_large: "goods_too_large",
  too_deep: "goods_too_deep",
} as const;

/** Reads one stack from uncompressed NBT, or throws a refusal that says why it cannot be kept. */
export async function readStack(
  saved: Uint8Array,
  dataVersion: number,
  limits: StackLimits = {},
): Promise<ItemStack> {
  requireDataVersion(dataVersion);
  const { maxBytes = WIDEST_LIMITS.maxBytes, maxNesting = WIDEST_LIMITS.maxNesting } = limits;
  const stack = await readNbt(saved, { maxBytes, maxDepth: MAX_DEPTH, maxTags: MAX_TAGS }).catch(
    (error: unknown) => {
      throw error instanceof NbtError ? new Refusal(REFUSALS[error.fault], error.message) : error;
    },
  );
  const { material, count } = requireSavedForm(stack, saved, dataVersion);
  const { materials, holdsCards, hasText, nesting } = lookInside(stack, limits.cardKeys);
  if (nesting > maxNesting)
    throw new Refusal(
      "goods_too_deep",
      `The stack nests items ${nesting} deep, and the limit is ${maxNesting}.`,
    );
  const bytes = withoutFields(saved, ...BESIDE_THE_STACK);
  const textFormat = hasNbtTexts(dataVersion) ? "nbt" : "json";
  return {
    material,
    count,
    bytes,
    dataVersion,
    identity: identityOf(material, bytes, hasText ? textFormat : "none"),
    isPlain: componentsOf(stack).size === 0,
    look: describeStack(stack, dataVersion),
    materials,
    holdsCards,
  };
}

/** A stack with no components. */
export async function plainStack(
  material: string,
  count = 1,
  dataVersion: number = DATA_VERSIONS.components,
): Promise<ItemStack> {
  const stack = { id: fullId(requireMaterial(material)), count: int(requireCount(count)) };
  return readStack(await writeNbt(stack), dataVersion);
}

/** The bytes of a stack with another count. No other byte changes. */
export const withCount = async (bytes: Uint8Array, count: number): Promise<Buffer> =>
  withFields(bytes, await writeNbt({ count: int(requireCount(count)) }));
