import type { Release } from "../release";
import type { Dialog } from "../syntax/dialog";
import type { Compound } from "../syntax/nbt";
import { compound, numberTag } from "../syntax/nbt";
import type { TextRun } from "../syntax/text";
import { textOf } from "../syntax/text";
import type { Inventory, Stack } from "./inventory";
import { MAIN_SLOTS, OFFHAND, stackTag } from "./inventory";
import type { GameMode } from "./registries";
import { GAME_MODES } from "./registries";
import { respawnTags } from "./respawn";

export type Position = readonly [number, number, number];
export type Hand = "main" | "off";
export const SPAWN: Position = [0, 64, 0];

/** What the game saves in a player's own file. */
export type PlayerData = {
  inventory: Inventory;
  selected: number;
  dimension: string;
  position: Position;
  gameMode: GameMode;
  tags: Set<string>;
  advancements: Set<string>;
  health: number;
  food: number;
  /** How many ticks the player has spent on the death screen. */
  deathTime: number;
  spawn?: { dimension: string; position: Position };
};

/** After this many ticks on the death screen, the game takes a player's body out of the world. */
export const DEATH_TICKS = 20;

export const newPlayerData = (): PlayerData => ({
  inventory: new Map(),
  selected: 0,
  dimension: "minecraft:overworld",
  position: SPAWN,
  gameMode: "survival",
  tags: new Set(),
  advancements: new Set(),
  health: 20,
  food: 20,
  deathTime: 0,
});

export type ChatLine = { text: string; runs: TextRun[] };
export type Title = ChatLine & { kind: "title" | "subtitle" | "actionbar" };

/** A player as the server knows them, with what their client was sent. */
export class Character {
  data = newPlayerData();
  /** A mob that carries an item is a character too, with that item in its first slot. */
  type = "minecraft:player";
  op = false;
  isPressingUse = false;
  /** The trident that the player has raised. The game keeps it apart from the slot that it is in. */
  aimed?: Stack;
  ticksUnsaved = 0;
  /** Whether writing the player's file fails, which the game tells nobody but its log. */
  cannotBeSaved = false;
  using?: { hand: Hand; id: string; ticksLeft: number };
  teamPrefix = "";
  /** Whether a plugin hides the player from others, as EssentialsX's `vanish` does. */
  vanished = false;
  readonly chat: ChatLine[] = [];
  readonly titles: Title[] = [];
  readonly sounds: string[] = [];
  /** The dialog on the player's screen. */
  dialog?: Dialog;

  constructor(
    readonly uuid: string,
    public name: string,
    private readonly release: Release,
  ) {}

  get displayName(): string {
    return this.teamPrefix + this.name;
  }

  /** A player with no body is still online: `@a` and their name find them, but their UUID does not. */
  get hasBody(): boolean {
    return this.data.deathTime < DEATH_TICKS;
  }

  tell(...runs: TextRun[]): void {
    this.chat.push({ text: textOf(runs), runs });
  }

  get nbt(): Compound {
    const { inventory, selected, dimension, position, gameMode, tags } = this.data;
    const held = inventory.get(selected);
    const offHand = inventory.get(OFFHAND);
    const hasEquipment = this.release.since("1.21.5");
    const quarters = this.uuid.replaceAll("-", "").match(/.{8}/g) ?? [];
    return compound({
      Dimension: dimension,
      playerGameType: numberTag(GAME_MODES.indexOf(gameMode)),
      Pos: position.map((coordinate) => numberTag(coordinate, "d")),
      Health: numberTag(this.data.health, "f"),
      foodLevel: numberTag(this.data.food),
      UUID: { type: "I;", values: quarters.map((hex) => numberTag(parseInt(hex, 16) | 0)) },
      ...respawnTags(this.data.spawn, this.release),
      Tags: tags.size > 0 ? [...tags] : undefined,
      SelectedItemSlot: numberTag(selected),
      SelectedItem: held && stackTag(held),
      Inventory: [...MAIN_SLOTS, ...(hasEquipment ? [] : [OFFHAND])].flatMap((slot) => {
        const stack = inventory.get(slot);
        const savedAs = numberTag(slot === OFFHAND ? -106 : slot, "b");
        return stack ? [stackTag(stack).set("Slot", savedAs)] : [];
      }),
      equipment: hasEquipment && offHand ? compound({ offhand: stackTag(offHand) }) : undefined,
    });
  }
}
