import { readNbt } from "../binary/read";
import { writeNbt } from "../binary/write";
import type { Release } from "../release";
import { printTag } from "../syntax/print";
import { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import type { Item, Stack } from "../world/inventory";
import { stackTag } from "../world/inventory";
import { loadStack } from "./load";

/** A stack in its saved form, `{id, count, components}`, as SNBT or as uncompressed NBT. */
export type WrittenStack = string | Uint8Array;

/** Throws if the game would lose any part of it, since that is a mistake in the test. */
export function parseStack(written: WrittenStack, release: Release): Stack {
  const refuse = (problem: string): never => {
    throw new Error(`Minecraft ${release.version} cannot load this stack. ${problem}`);
  };
  const tag =
    typeof written === "string"
      ? readCompound(new Reader(written, release))
      : readNbt(written, release);
  return loadStack(tag, release, refuse) ?? refuse("It is empty.");
}

/** The same text for two stacks of the same item, whatever their counts. */
export const kindOf = ({ id, components }: Item): string =>
  components.size > 0 ? id + printTag(components) : id;

export type StackView = ReturnType<typeof exactView>;

/** All that the game saves of a stack. */
export const exactView = (stack: Stack, release: Release) => ({
  id: stack.id,
  count: stack.count,
  kind: kindOf(stack),
  text: printTag(stackTag(stack)),
  nbt: writeNbt(stackTag(stack), release),
});
