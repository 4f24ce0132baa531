import { z } from "zod";
import { inGameOnly, reference } from "./fields";

const undiscoveredDisplay = z.enum(["HIDDEN", "INFO"]);

/** In game, the name of the backs' pictures. Here only "empty or not" matters. */
const backByRarity = z.union([z.boolean(), reference, z.record(z.string(), reference)]);

const menuKeys = {
  title: inGameOnly,
  rows: inGameOnly,
  card_slots: inGameOnly,
  card_width: inGameOnly,
  card_height: inGameOnly,
};

/** What a large layout leaves out is taken from the grid's settings. */
const largeLayout = z
  .object({
    undiscovered_display: undiscoveredDisplay.optional(),
    unknown_show_rarity: z.boolean().optional(),
    big_card_back_by_rarity: backByRarity.optional(),
    ...menuKeys,
  })
  .prefault({});

export const guiSchema = z
  .object({
    main: inGameOnly,
    collection: z
      .object({
        mode: z.enum(["GRID", "BINDER", "DOUBLE"]).default("GRID"),
        undiscovered_display: undiscoveredDisplay.default("HIDDEN"),
        unknown_show_rarity: z.boolean().default(false),
        big_card_back_by_rarity: backByRarity.default(true),
        binder: largeLayout,
        double: largeLayout,
        ...menuKeys,
      })
      .prefault({}),
  })
  .prefault({});
