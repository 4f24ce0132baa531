import type { z } from "zod";
import { requireAdmin } from "@/lib/base/actor";
import { requireModule } from "@/lib/extension/switches";
import { command, type Command, type Turn } from "@/lib/ledger/command";

export function adminCommand<Schema extends z.ZodType, Answer extends object>(definition: {
  name: string;
  input: Schema;
  run: (turn: Turn, input: z.output<Schema>) => Promise<Answer>;
}): Command<Answer> {
  const run = command({ ...definition, authorize: requireAdmin });
  return async (context, caller, input) => {
    requireModule(context.db, "bingo");
    return run(context, caller, input);
  };
}
