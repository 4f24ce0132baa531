import type { z } from "zod";
import { command, type Command, type Turn } from "@/lib/core/ledger/command";
import { requireModule } from "@/lib/core/module-api/switches";
import { requireAdmin } from "@/lib/platform/base/actor";
import type { Context } from "@/lib/platform/db/context";

export const adminCommand = <Schema extends z.ZodType, Answer extends object>(definition: {
  name: string;
  input: Schema;
  run: (turn: Turn, input: z.output<Schema>, context: Context) => Promise<Answer>;
}): Command<Answer> =>
  command({
    ...definition,
    authorize: requireAdmin,
    run(turn, input, context) {
      requireModule(context.db, "bingo");
      return definition.run(turn, input, context);
    },
  });
