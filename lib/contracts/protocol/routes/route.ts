import type { z } from "zod";
import type { RefusalCode } from "@/lib/platform/base/refusal";

export interface Route<Answer extends z.ZodType = z.ZodType> {
  method: "GET" | "POST";
  /** Under /api/v1. */
  path: string;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body's limit, if it is not 1 MB. */
  maxMegabytes?: number;
  answer: Answer;
  /** Takes an Idempotency-Key. */
  movesValue?: true;
  /** Beyond those that any route may give. */
  refusals?: readonly RefusalCode[];
}
