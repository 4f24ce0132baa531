import type { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { liveCatalog, requireCurrentIds } from "@/lib/content/config/versions";
import { OPERATOR, requireActsFor, type Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { Random } from "@/lib/platform/base/random";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { databaseFault } from "@/lib/platform/db/faults";
import { signal } from "@/lib/platform/db/live";
import { runOnce, type Caller } from "@/lib/platform/db/run-once";

const NULL_VALUE = "23502";

/** One transaction, with one catalog and one instant throughout. */
export interface Turn {
  tx: Tx;
  catalog: Catalog;
  now: Date;
  random: Random;
  actor: Actor;
}

export type PlayerTurn = Turn & { player: string };

export type Command<Answer> = (context: Context, caller: Caller, input: unknown) => Promise<Answer>;

export type PlayerCommand<Answer> = (
  context: Context,
  caller: Caller,
  player: string,
  input: unknown,
) => Promise<Answer>;

export interface Definition<Schema, Answer, Scope> {
  /** Part of the idempotency fingerprint, so it must not change. */
  name: string;
  input: Schema;
  run: (turn: Scope, input: z.output<Schema>, context: Context) => Promise<Answer>;
}

/** The shape of every command: authorise, parse, then run once per key in one transaction. */
export function playerCommand<Schema extends z.ZodType, Answer extends object>(
  definition: Definition<Schema, Answer, PlayerTurn> & {
    authorize?: (actor: Actor, player: string) => void;
  },
): PlayerCommand<Answer> {
  const { name, authorize = requireActsFor, run } = definition;
  return async (context, caller, player, given) => {
    const { actor } = caller;
    authorize(actor, player);
    const input = parseInput(definition.input, given);
    const catalog = await liveCatalog(context.db, context.now());
    return runOnce(context, caller, [name, player, input], async (tx) => {
      const turn = { tx, catalog, now: context.now(), random: context.random, actor, player };
      const answer = await run(turn, input, context);
      // A browser refreshes after its own action, but must be told of one that came from elsewhere.
      if (player && actor.kind !== "player") await signal(tx, { players: [player] });
      return answer;
    }).catch(async (error: unknown) => {
      // If an asset was renamed while the command ran, looking up its old name gives a null id, and
      // the insert fails. Report that as the `config_changed` refusal.
      if (databaseFault(error)?.code === NULL_VALUE) await requireCurrentIds(context.db, catalog);
      throw error;
    });
  };
}

/** A command that is not about one player. */
export function command<Schema extends z.ZodType, Answer extends object>(
  definition: Definition<Schema, Answer, Turn> & { authorize: (actor: Actor) => void },
): Command<Answer> {
  const forNobody = playerCommand(definition);
  return (context, caller, input) => forNobody(context, caller, "", input);
}

/** Runs `run` in a turn with the operator as its actor and no idempotency key, as jobs need. */
export async function jobTurn<T>(context: Context, run: (turn: Turn) => Promise<T>): Promise<T> {
  const catalog = await liveCatalog(context.db, context.now());
  return context.db.transaction((tx) =>
    run({ tx, catalog, now: context.now(), random: context.random, actor: OPERATOR }),
  );
}
