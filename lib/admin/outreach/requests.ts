import { z } from "zod";
import { assetField, namesEachOnce } from "@/lib/contracts/protocol/fields";
import { MAX_GRANT } from "@/lib/contracts/protocol/players";
import { CHANNELS, inOneLine, MAX_TEXT_LENGTH, readLink } from "@/lib/core/announcements/wording";
import { LOCALES } from "@/lib/platform/i18n/locales";
import { MAX_GIFT_STACKS, MAX_SEEN_DAYS } from "./limits";

const text = z
  .string()
  .overwrite((typed) => inOneLine(typed).toWellFormed())
  .max(MAX_TEXT_LENGTH);

const texts = z
  .partialRecord(z.enum(LOCALES), text)
  .overwrite((given) => Object.fromEntries(Object.entries(given).filter(([, one]) => one)))
  .refine((given) => Object.keys(given).length > 0, "must have a text in one language at least");

export const announcementRequest = z.object({
  texts,
  link: z
    .string()
    .refine(readLink, "must be a web address, or a path on this site")
    .transform(readLink)
    .optional(),
  channels: z.array(z.enum(CHANNELS)).min(1).max(CHANNELS.length),
  /** A day and a time in the site's time zone. */
  bannerUntil: z.iso.datetime({ local: true, precision: -1 }).optional(),
});

export const giveawayRequest = z.object({
  texts,
  stacks: z
    .array(z.object({ asset: assetField, amount: z.int().min(1).max(MAX_GRANT) }))
    .min(1)
    .max(MAX_GIFT_STACKS)
    .refine(namesEachOnce, "must name each asset once"),
  seenWithinDays: z.int().min(1).max(MAX_SEEN_DAYS).optional(),
});
