import { z } from "zod";
import { PART_NAMES, PARTS, rolesOf, type Mapping, type Part } from "./mapping";

// These schemas are kept out of mapping.ts because the browser loads that file, and zod would try
// to use `eval` there.

const identifier = z.string().min(1).max(200);

const isComplete = (mapping: Mapping): boolean =>
  mapping.cards !== undefined &&
  PART_NAMES.every((part) => {
    const choice = mapping[part];
    return !choice || PARTS[part].needs.every((role) => choice.columns[role]);
  });

const choiceOf = (part: Part) =>
  z.object({ table: identifier, columns: z.partialRecord(z.enum(rolesOf(part)), identifier) });

export const mappingSchema: z.ZodType<Mapping> = z
  .strictObject(Object.fromEntries(PART_NAMES.map((part) => [part, choiceOf(part).optional()])))
  .refine(isComplete, "needs the table of cards, and each chosen table's required columns");
