import type { z } from "zod";
import type { RefusalCode } from "@/lib/platform/base/refusal";

export interface Route<Answer extends z.ZodType = z.ZodType> {
  method: "GET" | "POST";
  /** Relative to /api/v1. */
  path: string;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The largest body accepted. The default is 1 MB. */
  maxMegabytes?: number;
  answer: Answer;
  /** Set if the route requires an Idempotency-Key header. */
  movesValue?: true;
  /** The refusal codes specific to this route, besides those that any route may give. */
  refusals?: readonly RefusalCode[];
}
