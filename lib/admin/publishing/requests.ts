import { z } from "zod";
import { textsSchema } from "@/lib/content/config/file-names";
import { renamesSchema } from "@/lib/content/config/renames";
import { MAX_NOTE_LENGTH } from "@/lib/platform/base/limits";

const storable = z.string().refine((text) => text.isWellFormed() && !text.includes("\0"));

export const versionNumber = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

const note = storable.trim().max(MAX_NOTE_LENGTH).default("");

export const draftRequest = z.object({
  base: versionNumber,
  files: textsSchema(storable),
  renames: renamesSchema.default([]),
  note,
});

export const restoreRequest = z.object({ version: versionNumber, base: versionNumber, note });

export const revisionName = z.string().regex(/^[\w-]{0,40}$/);

export const saveRequest = z.object({
  after: revisionName,
  revision: revisionName.min(1),
  text: z.string().nullable(),
});

export const draftOwner = z.object({ account: z.uuid() });

export const discardRequest = draftOwner.extend({ revision: revisionName });

export const teamPublishRequest = discardRequest.extend({ base: versionNumber, note });
