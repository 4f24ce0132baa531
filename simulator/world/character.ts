import type { Attribute, AttributeState } from "../entities/attributes";
import type { Effect } from "../entities/effects";
import { PLAYER, titleOf } from "../entities/types";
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
  attributes: Map<Attribute, AttributeState>;
  effects: Map<string, Effect>;
  /** How far the player has fallen since they last touched the ground. */
  fallDistance: number;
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
  attributes: new Map(),
  effects: new Map(),
  fallDistance: 0,
});

export type ChatLine = { text: string; runs: TextRun[] };
export type Title = ChatLine & { kind: "title" | "subtitle" | "actionbar" };
export type Particle = { id: string; position: Position; count: number };

/** A player as the server knows them, with what their client was sent. */
export class Character {
  data = newPlayerData();
  /** Any other entity is a character too. One that carries an item has it in its first slot. */
  type = PLAYER;
  /** Who launched this projectile, and at what. */
  ownerUuid?: string;
  target?: Character;
  /** How long this fox has carried its item. */
  ticksCarried = 0;
  vehicle?: Character;
  /** In blocks for each tick. Undefined on the ground. */
  fallSpeed?: number;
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
  readonly particles: Particle[] = [];
  /** The dialog on the player's screen. */
  dialog?: Dialog;

  constructor(
    readonly uuid: string,
    public name: string,
    private readonly release: Release,
  ) {}

  get isPlayer(): boolean {
    return this.type === PLAYER;
  }

  get displayName(): string {
    return this.isPlayer ? this.teamPrefix + this.name : titleOf(this.type);
  }

  moveTo({ dimension, position }: Pick<PlayerData, "dimension" | "position">): void {
    Object.assign(this.data, { dimension, position });
    this.vehicle = this.fallSpeed = undefined;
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
