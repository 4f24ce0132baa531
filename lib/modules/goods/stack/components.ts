import { entriesOf, tagAt, type Tag } from "@/module-kit/nbt";
import { shortId } from "./ids";

/** A stack's components by short id. One that the stack removes from its material starts with "!". */
export type Components = ReadonlyMap<string, Tag>;

export const componentsOf = (stack: Tag | undefined): Components =>
  new Map(entriesOf(tagAt(stack, "components")).map(([id, value]) => [shortId(id), value]));
