import { fileOf } from "@/lib/content/config/edit/entry-list";
import { placeOfEntry } from "@/lib/content/config/edit/places";
import { shapeOfFile } from "@/lib/content/config/field-shapes";
import type { EntryKind } from "@/lib/content/config/renames";
import type { FieldNode } from "../fields/field-node";

export function entryNode(kind: EntryKind, id: string): FieldNode {
  const place = placeOfEntry(kind, id);
  const shape = shapeOfFile(fileOf(kind)).properties?.[kind]?.additionalProperties ?? {};
  return { shape, place, names: [kind], owner: place.length };
}
