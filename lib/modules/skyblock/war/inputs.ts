import { z } from "zod";
import { idField, reasonField } from "@/module-kit/shared";
import { NUMBERS } from "../config/numbers";

export const opening = z.object({
  minutes: z
    .int()
    .min(1)
    .max(NUMBERS.war_minutes[1])
    .nullish()
    .describe("Null for a war with no timer. By default, the setting `war_minutes`."),
  breaksBridges: z.boolean().optional().describe("By default, the setting `war_breaks_bridges`."),
  reason: reasonField,
});

export const closing = z.object({
  war: idField.describe("Its id, so that a late request never closes a newer war."),
  reason: reasonField,
});
