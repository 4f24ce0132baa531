import type { z } from "zod";
import { command, playerCommand, type Definition, type Turn } from "@/lib/core/ledger/command";
import { requireAdmin, requireModerator } from "@/lib/platform/base/actor";
import type { ModuleId } from "@/lib/platform/base/manifests";
import { requireModule } from "./switches";

const whileOn = <Schema, Answer, Scope>(
  id: ModuleId,
  definition: Definition<Schema, Answer, Scope>,
): typeof definition => ({
  ...definition,
  run(turn, input, context) {
    requireModule(context.db, id);
    return definition.run(turn, input, context);
  },
});

/**
 * A command that a player runs, or a game server runs for them. Refused while the module is off.
 */
export const playerCommandOf = <Schema extends z.ZodType, Answer extends object>(
  id: ModuleId,
  definition: Parameters<typeof playerCommand<Schema, Answer>>[0],
) => playerCommand(whileOn(id, definition));

/** A command that only an admin may run. Refused while the module is off. */
export const adminCommandOf = <Schema extends z.ZodType, Answer extends object>(
  id: ModuleId,
  definition: Definition<Schema, Answer, Turn>,
) => command({ ...whileOn(id, definition), authorize: requireAdmin });

/** A command that any member of the team may run. Refused while the module is off. */
export const staffCommandOf = <Schema extends z.ZodType, Answer extends object>(
  id: ModuleId,
  definition: Definition<Schema, Answer, Turn>,
) =>
  command({ ...whileOn(id, definition), authorize: (actor) => requireModerator(actor, "staff") });
