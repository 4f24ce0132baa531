import { readSlots } from "../syntax/items";
import type { Reader } from "../syntax/reader";
import { CONTAINER_SLOTS } from "../terrain/containers";
import { blockAt } from "../world/blocks";
import type { Inventory } from "../world/inventory";
import { printPlace, readLoadedPlace } from "./places";
import type { Source } from "./source";
import { fail } from "./source";
import { readEntities } from "./targets";

/** Some slots of an entity or of a block. `slots` leaves out those that it does not have. */
export type Slots = {
  inventory: Inventory;
  slots: number[];
  displayName: string;
  isBlock: boolean;
};

type Options = { role: "Source" | "Target"; oneHolder?: boolean; oneSlot?: boolean };

/** Reads `entity <targets> <slots>` or `block <position> <slots>`. */
export function readHeldSlots(
  reader: Reader,
  { role, oneHolder = false, oneSlot = false }: Options,
): (source: Source) => Slots[] {
  if (reader.literal("entity", "block") === "entity") {
    const find = readEntities(reader.argument(), { single: oneHolder });
    const slotsOf = readSlots(reader.argument(), { single: oneSlot });
    return (source) =>
      find(source).map(({ data: { inventory, selected }, displayName }) => {
        return { inventory, slots: slotsOf(selected), displayName, isBlock: false };
      });
  }
  const [find, slotsOf] = [
    readLoadedPlace(reader),
    readSlots(reader.argument(), { single: oneSlot }),
  ];
  // A block has no hand, so the selected slot is one that it cannot have.
  const asked = slotsOf(Infinity);
  const slots = asked.filter((slot) => slot < CONTAINER_SLOTS);
  return (source) => {
    const place = find(source);
    const displayName = printPlace(place);
    const inventory =
      blockAt(source.world, place).items ??
      fail(`${role} position ${displayName} is not a container`);
    if (oneSlot && slots.length === 0)
      fail(`The ${role.toLowerCase()} does not have slot ${asked[0]}`);
    return [{ inventory, slots, displayName, isBlock: true }];
  };
}
