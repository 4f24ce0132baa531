import { z } from "zod";

export const healthAnswer = z.object({ ok: z.boolean() });

export const ledgerCheckAnswer = z.object({
  ok: z.boolean(),
  faults: z.array(z.string()).describe("Up to 20 of each kind, in English."),
});

export type LedgerCheckAnswer = z.output<typeof ledgerCheckAnswer>;
