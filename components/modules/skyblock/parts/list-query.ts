import { z } from "zod";
import { MAX_SEARCH_LENGTH } from "@/module-kit/shared";

export const LISTS = ["islands", "members", "bridges"] as const;

export const listQuery = z.object({
  list: z.enum(LISTS).default("islands"),
  q: z.string().trim().max(MAX_SEARCH_LENGTH).default(""),
  page: z.coerce.number().int().min(1).default(1),
});

export type ListQuery = z.output<typeof listQuery>;
