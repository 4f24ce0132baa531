import { createHash } from "node:crypto";
import { canonicalNbt, compoundAt, fieldsOf, joinFields } from "@/module-kit/nbt";
import type { Asset } from "@/module-kit/shared";
import { DEFAULT_GROUP } from "../limits";
import { shortId } from "./ids";

/** How a stack's text is saved, or "none" if it has no text. */
export type TextFormat = "none" | "json" | "nbt";

const hashOf = (...parts: (string | Uint8Array)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/**
 * The same string is JSON before 1.21.5 and plain text from then on, so the format is part of the
 * identity. Stored assets depend on this function: it must never give another result.
 */
export function identityOf(material: string, bytes: Uint8Array, format: TextFormat): string {
  const saved = compoundAt(bytes, "components");
  const components = (saved ? fieldsOf(saved) : []).map((field) => ({
    ...field,
    name: shortId(field.name),
  }));
  return hashOf(`${material}\n${format}\n`, canonicalNbt(joinFields(components)));
}

interface Identified {
  material: string;
  identity: string;
  isPlain: boolean;
}

export function assetOf(stack: Identified, group: string = DEFAULT_GROUP): Asset {
  // A short name has no hyphen, so that no material can pass for the hashed name of another item.
  if (stack.isPlain && group === DEFAULT_GROUP && /^\w{1,64}$/.test(stack.material))
    return `goods:${stack.material}`;
  const slug = stack.material.replace(/\W/g, "_").slice(0, 48);
  return `goods:${slug}-${hashOf(stack.identity, group).slice(0, 32)}`;
}
