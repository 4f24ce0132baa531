import { UUID_PATTERN } from "@/lib/contracts/minecraft/identity";
import type { TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { ItemLook } from "@/lib/contracts/protocol/game-link";
import type { Dialect, Game } from "./game";
import { readEntityData } from "./replies";
import { fitLook, joinRuns, writeJson } from "./text";

const SLOTS = Array.from({ length: 36 }, (_, slot) => `{Slot:${slot}b}`).join(",");
const FULL = `{Inventory:[${SLOTS}]}`;

/**
 * `execute` conditions that the player is alive and has a free slot. An item given on the death
 * screen vanishes at respawn, and one given to a full inventory falls on the ground.
 */
export const CAN_RECEIVE = `unless data entity @s {Health:0.0f} unless data entity @s ${FULL}`;

export const isFull = (game: Game, uuid: string): Promise<boolean> =>
  game.passes(`as ${uuid} if data entity @s ${FULL}`);

const markOf = (withdrawal: string, isUsable = false) =>
  `{classeur:{withdrawal:"${withdrawal}"${isUsable ? ",usable:1b" : ""}}}`;

/** The part of its mark by which the data pack knows an item that opens when it is used. */
export const USABLE = "{classeur:{usable:1b}}";

/**
 * Eating a usable item would take this long, which is over 11 days. In ticks it still fits the
 * game's 32-bit counter.
 */
const USE_SECONDS = "1000000f";

/** The `consumable` component came in 1.21.2, with `item_model`. Before that, only food is eaten. */
const usableComponent = ({ itemModels }: Dialect) =>
  itemModels
    ? `consumable={consume_seconds:${USE_SECONDS},animation:"none"}`
    : `food={nutrition:0,saturation:0f,can_always_eat:true,eat_seconds:${USE_SECONDS}}`;

export const markedWith = (withdrawal: string): string => `*[custom_data~${markOf(withdrawal)}]`;

function writeText(runs: TextRun[], { snbtTexts }: Dialect, style?: object): string {
  const json = writeJson(joinRuns(runs, style));
  return snbtTexts ? json : `'${json.replace(/[\\']/g, "\\$&")}'`;
}

const LORE_STYLE = { color: "gray", italic: false };

interface Making {
  withdrawal: string;
  dialect: Dialect;
  withModel: boolean;
  /** Whether a player can start using the item, which the data pack then notices. */
  isUsable?: boolean;
  fits: (item: string) => boolean;
}

/**
 * Writes an item for `give`. The item is always paper, because a player could lose a card by
 * placing it if it were a block, or by eating it if it were food. Early builds of Paper 1.20.6 would
 * even finish the endless meal of a usable item at once, if its base item were food.
 */
export function writeItem(look: ItemLook, making: Making) {
  const { withdrawal, dialect, withModel, isUsable, fits } = making;
  const write = ([name = [], ...lore]: TextRun[][]) => {
    const lines = lore.map((line) => writeText(line, dialect, LORE_STYLE));
    const components = [
      `custom_data=${markOf(withdrawal, isUsable)}`,
      isUsable && usableComponent(dialect),
      `item_name=${writeText(name, dialect)}`,
      lines.length > 0 && `lore=[${lines.join(",")}]`,
      look.glint && "enchantment_glint_override=true",
      withModel && dialect.itemModels && look.model && `item_model=${JSON.stringify(look.model)}`,
    ];
    return `paper[${components.filter(Boolean).join(",")}]`;
  };
  return write(fitLook([look.name, ...look.lore], (lines) => fits(write(lines))));
}

export type Hand = "main" | "off";

/**
 * The withdrawal id and the size of the stack in hand. The id is validated, because a player in
 * creative mode can put any data on an item.
 */
export async function heldItem(game: Game, uuid: string, hand: Hand = "main") {
  // The off hand left the inventory in 1.21.5, the version that also brought SNBT texts.
  const offHand = game.dialect.snbtTexts ? "equipment.offhand" : "Inventory[{Slot:-106b}]";
  const stack = hand === "main" ? "SelectedItem" : offHand;
  const read = (path: string) =>
    game.ask(`data get entity ${uuid} ${stack}.${path}`, readEntityData);
  const withdrawal = await read('components."minecraft:custom_data".classeur.withdrawal');
  if (!withdrawal || !UUID_PATTERN.test(withdrawal)) return undefined;
  return { withdrawal, amount: Math.max(1, Number(await read("count")) || 1) };
}
