import { z } from "zod";
import { liveCatalog } from "@/lib/content/config/versions";
import { itemField } from "@/lib/contracts/protocol/fields";
import type { PlayerCommand } from "@/lib/core/ledger/command";
import { behindAlias } from "@/lib/features/market/card-aliases";

const naming = z.looseObject({ asset: itemField });

/** Lets a command's `asset` be a masked card's alias. `tell` keeps its id out of the answer. */
export const throughAlias =
  <Answer, Told>(
    command: PlayerCommand<Answer>,
    tell: (answer: Answer) => Told,
  ): PlayerCommand<Told> =>
  async (context, caller, player, input) => {
    const { data } = naming.safeParse(input);
    const asset = data && behindAlias(await liveCatalog(context.db), data.asset);
    return tell(await command(context, caller, player, data ? { ...data, asset } : input));
  };
