import { z } from "zod";
import { inGameOnly, reference } from "./fields";

const undiscoveredDisplay = z.enum(["HIDDEN", "INFO"]);

/**
 * In the game, this names the pictures of the cards' backs. The site only looks at whether it is
 * empty. If it is not, the binder and double layouts show the rarity of undiscovered cards.
 */
const backByRarity = z.union([z.boolean(), reference, z.record(z.string(), reference)]);

const menuKeys = {
  title: inGameOnly,
  rows: inGameOnly,
  card_slots: inGameOnly,
  card_width: inGameOnly,
  card_height: inGameOnly,
};

/** The binder and double layouts. A key that they leave out takes the grid layout's value. */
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
