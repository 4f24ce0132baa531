import type { z } from "zod";
import { requireAdmin } from "@/lib/base/actor";
import type { Context } from "@/lib/db/context";
import { requireModule } from "@/lib/extension/switches";
import { command, type Command, type Turn } from "@/lib/ledger/command";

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
