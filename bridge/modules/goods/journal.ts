import { z } from "zod";
import { openModuleState, type Bridge } from "@/module-kit/bridge";
import { currencyField } from "@/module-kit/shared";

const FORMAT = 1;
const DEFAULT_SAVE_SECONDS = 30;

/** A move is written before its command is sent, and stays until the site knows how it ended. */
const anyMove = z.object({
  /** The deposit's id, or the delivery's claim. */
  id: z.string(),
  player: z.string(),
  /** Absent if the move was found in the world, after the journal had lost it. */
  guard: z.string().optional(),
  /** What the guard said. It does not say what was saved: only the receipt does. */
  verdict: z.union([z.int(), z.enum(["not_run", "unknown"])]).optional(),
});

const deposit = anyMove.extend({
  kind: z.literal("deposit"),
  name: z.string().optional(),
  nbt: z.string(),
  dataVersion: z.int(),
  sale: z.object({ price: z.int(), currency: currencyField.optional() }).optional(),
});

const claim = anyMove.extend({ kind: z.literal("claim") });

const schema = z.object({
  format: z.literal(FORMAT),
  moves: z.array(z.discriminatedUnion("kind", [deposit, claim])),
  /** These two are kept so that a bridge that restarts does not save the world any sooner. */
  savedAtMs: z.number(),
  saveSeconds: z.number(),
  /** Whether the world may have the barrel and the data pack. */
  hasWorkshop: z.boolean(),
});

export type Deposit = z.output<typeof deposit>;
export type Move = Deposit | z.output<typeof claim>;

export const openJournal = (bridge: Bridge) =>
  openModuleState(bridge, "goods", schema, {
    ...{ format: FORMAT, moves: [], hasWorkshop: false },
    ...{ savedAtMs: 0, saveSeconds: DEFAULT_SAVE_SECONDS },
  });
