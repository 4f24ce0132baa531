import { dispatch } from "./commands/dispatch";
import { canHarm } from "./entities/blows";
import { kill, respawn } from "./entities/life";
import type { StackView, WrittenStack } from "./items/stack-view";
import { exactView, parseStack } from "./items/stack-view";
import { Avatar } from "./play/avatar";
import { leave } from "./server/sessions";
import { pressButton, type Dialog } from "./syntax/dialog";
import type { Character, ChatLine, PlayerData, Title } from "./world/character";
import { DEATH_TICKS } from "./world/character";
import type { ItemView } from "./world/inventory";
import { addStack, CURSOR, MAIN_SLOTS, OFFHAND, takeFrom, viewStack } from "./world/inventory";
import { isItem } from "./world/item-ids";
import type { Death } from "./world/mob-deaths";
import { creditKill } from "./world/mob-deaths";
import type { GameMode } from "./world/registries";
import { isMob, ITEM_TAGS, namespaced } from "./world/registries";
import { viewOf } from "./world/scoreboard";
import { award } from "./world/statistics";
import { tick } from "./world/ticks";
import type { World } from "./world/world";

/** What someone at the keyboard sees and can do. */
export class SimulatedPlayer extends Avatar {
  readonly uuid: string;
  readonly chat: ChatLine[];
  readonly titles: Title[];
  readonly sounds: string[];

  constructor(world: World, character: Character) {
    super(world, character);
    ({ uuid: this.uuid, chat: this.chat, titles: this.titles, sounds: this.sounds } = character);
  }

  get name(): string {
    return this.character.name;
  }

  get state(): Readonly<Pick<PlayerData, "selected" | "dimension" | "gameMode">> {
    const { selected, dimension, gameMode } = this.character.data;
    return { selected, dimension, gameMode };
  }

  get team(): string | undefined {
    return this.world.teamOf(this.name)?.name;
  }

  /** The sidebar of the team's colour hides the one that is for everybody. */
  get sidebar() {
    const { scoreboard, displaySlots } = this.world.level;
    const inSlot = (slot: string) => scoreboard.get(displaySlots.get(slot) ?? "");
    const own = inSlot(`sidebar.team.${this.world.teamOf(this.name)?.color}`);
    const objective = own ?? inSlot("sidebar");
    return objective && viewOf(objective);
  }

  get items(): ItemView[] {
    return [...this.character.data.inventory]
      .sort(([a], [b]) => a - b)
      .map(([slot, stack]) => viewStack(stack, slot, this.world.release));
  }

  get held(): ItemView | undefined {
    return this.items.find(({ slot }) => slot === this.state.selected);
  }

  /** Every stack, exactly as the game would save it. */
  get stacks(): (StackView & { slot: number })[] {
    return [...this.character.data.inventory]
      .sort(([a], [b]) => a - b)
      .map(([slot, stack]) => ({ ...exactView(stack, this.world.release), slot }));
  }

  stackIn(slot = this.state.selected): StackView | undefined {
    const stack = this.character.data.inventory.get(slot);
    return stack && exactView(stack, this.world.release);
  }

  /** The empty slots of the hotbar and the main inventory. */
  get freeSlots(): number[] {
    return MAIN_SLOTS.filter((slot) => !this.character.data.inventory.has(slot));
  }

  quit(): void {
    leave(this.world, this.character);
  }

  /** By default the player deals the fatal blow. With `death`, they may only have hurt the mob. */
  kill(mob: string, times = 1, death: Death = {}): void {
    const id = namespaced(mob);
    if (!isMob(id, this.world.release)) throw new Error(`This version has no mob "${mob}".`);
    if (this.playing.gameMode === "spectator") return;
    for (let done = 0; done < times; done++) creditKill(this.world, this.character, id, death);
  }

  /** Presses the use button, or lets go of it. Nothing comes of it until the game ticks. */
  pressUse(isDown = true): void {
    if (!this.online) throw new Error(`${this.name} is not online.`);
    this.character.isPressingUse = isDown;
  }

  /** Holds the use button for some ticks, lets go, and waits half a second of game time. */
  use(ticks = 3): void {
    this.pressUse();
    for (let done = 0; done < ticks; done++) tick(this.world);
    this.pressUse(false);
    for (let done = 0; done < 10; done++) tick(this.world);
  }

  /**
   * Raises the trident in hand. The function returned throws it. Like the game, that does not look
   * at the hand again, so a trident that `item replace` took in the same tick still flies.
   */
  aim(): () => void {
    const { character, world } = this;
    const { inventory, selected } = this.playing;
    if (this.held?.id !== "minecraft:trident") throw new Error(`${this.name} holds no trident.`);
    character.aimed = inventory.get(selected);
    return () => {
      if (!character.aimed) return;
      if (inventory.get(selected) === character.aimed) inventory.delete(selected);
      world.ground.push(character.aimed);
      character.aimed = undefined;
    };
  }

  /** Picks up an item, or the first member of a `#tag`. Returns its id, if the game has it. */
  obtain(item: string, count = 1): string | undefined {
    const name = namespaced(item.replace(/^#/, ""));
    const id = item.startsWith("#") ? ITEM_TAGS.get(name)?.[0] : name;
    if (!id || !isItem(id, this.world.release)) return undefined;
    addStack(this.playing.inventory, { id, count, components: new Map() });
    return id;
  }

  /** Puts a stack in a slot, in place of whatever was there. Returns the slot. */
  obtainStack(written: WrittenStack, slot = this.freeSlots[0]): number {
    if (slot === undefined) throw new Error(`${this.name} has no free slot.`);
    this.playing.inventory.set(slot, parseStack(written, this.world.release));
    return slot;
  }

  holdStack(written: WrittenStack): void {
    this.obtainStack(written, this.playing.selected);
  }

  /** Clicks a slot of the open inventory, which swaps its stack with the one on the cursor. */
  pickUp(slot = this.playing.selected): void {
    this.swap(slot, CURSOR);
  }

  /** From now on, or no longer, the game fails to write this player's file and says nothing. */
  failSaves(areFailing = true): void {
    this.character.cannotBeSaved = areFailing;
  }

  closeScreen(): void {
    this.world.closeScreen(this.character);
  }

  /** Uses up a stack, or puts it away where the simulator does not follow it. */
  discard(slot = this.playing.selected, count = Infinity): void {
    takeFrom(this.playing.inventory, slot, count);
  }

  /** Dies, and stays on the death screen until `respawn`. By default, the body is already gone. */
  die({ ticksAgo = DEATH_TICKS } = {}): void {
    const { playing } = this;
    kill(this.world, this.character);
    playing.deathTime = ticksAgo;
  }

  respawn(): void {
    respawn(this.world, this.present);
  }

  get condition(): Pick<PlayerData, "health" | "food"> {
    const { health, food } = this.character.data;
    return { health, food };
  }

  /** Loses health or food, without dying. */
  suffer(condition: Partial<Pick<PlayerData, "health" | "food">>): void {
    Object.assign(this.playing, condition);
  }

  canHurt(other: SimulatedPlayer): boolean {
    return canHarm(this.world, this.present, other.character);
  }

  travel(dimension: string): void {
    this.playing.dimension = namespaced(dimension);
  }

  /** Puts the player there at once, whatever lies in between. */
  moveTo(x: number, y: number, z: number): void {
    this.present.moveTo({ dimension: this.playing.dimension, position: [x, y, z] });
  }

  setGameMode(mode: GameMode): void {
    this.playing.gameMode = mode;
  }

  /** A chat message, or a command if it starts with a slash. */
  type(line: string): void {
    const { world, character } = this;
    const { dimension, position } = this.playing;
    if (!/^[^§\0-\x1f\x7f]{1,256}$/.test(line)) throw new Error("A client cannot send that line.");
    if (!line.startsWith("/")) {
      const text = `<${character.displayName}> ${line}`;
      world.log.write(text, world.release.paper ? "Async Chat Thread - #0" : undefined);
      return world.online.forEach((player) => player.tell({ text }));
    }
    if (world.release.paper) world.log.write(`${this.name} issued server command: ${line}`);
    const tell = (text: string) => character.tell({ text });
    dispatch(line.slice(1), {
      ...{ world, dimension, position, informsOps: true },
      ...{ name: character.displayName, entity: character, sender: character },
      output: (message) => (typeof message === "string" ? tell(message) : void message.then(tell)),
    });
  }

  /** Clicks the newest link that holds this text. Runs its command, or returns its address. */
  click(text: string): string {
    const link = this.chat
      .flatMap(({ runs }) => runs)
      .findLast((run) => run.click && run.text.includes(text))?.click;
    if (!link) throw new Error(`${this.name} has no link "${text}" in chat.`);
    const runs = link.value.startsWith("/") || this.world.release.snbtTexts;
    if (link.action === "run_command" && runs) this.type(link.value.replace(/^\/?/, "/"));
    return link.value;
  }

  get dialog(): Dialog | undefined {
    return this.character.dialog;
  }

  /** Presses a button of the open dialog, which closes. Runs its command, or returns its address. */
  press(button: string | number, typed: Record<string, string> = {}): string | undefined {
    if (!this.dialog) throw new Error(`${this.name} has no dialog open.`);
    const click = pressButton(this.dialog, button, typed);
    this.character.dialog = undefined;
    if (click?.action === "run_command") this.type(click.value.replace(/^\/?/, "/"));
    return click?.value;
  }

  /** Takes a slot's stack in hand. A stack outside the hotbar is swapped with the selected slot. */
  hold(slot: number): void {
    if (slot < 9) this.playing.selected = slot;
    else this.swap(slot, this.playing.selected);
  }

  swap(a: number, b: number): void {
    const { inventory } = this.playing;
    const [first, second] = [takeFrom(inventory, a), takeFrom(inventory, b)];
    if (first) inventory.set(b, first);
    if (second) inventory.set(a, second);
  }

  /** Swaps what the two hands hold. */
  swapHands(): void {
    this.swap(this.playing.selected, OFFHAND);
  }

  drop(slot = this.playing.selected, count = Infinity): void {
    const stack = takeFrom(this.playing.inventory, slot, count);
    if (!stack) return;
    this.world.entities.drop(stack, this.playing);
    award(this.world, this.character, "dropped", stack.id, stack.count);
  }

  handOver(other: SimulatedPlayer, slot = this.playing.selected, count = Infinity): void {
    const { inventory } = other.playing;
    const stack = takeFrom(this.playing.inventory, slot, count);
    const left = stack ? addStack(inventory, stack) : 0;
    if (stack && left > 0) this.world.ground.push({ ...stack, count: left });
  }

  fillInventory(leaveFree = 0): void {
    const { inventory } = this.playing;
    for (const slot of this.freeSlots.slice(leaveFree)) {
      inventory.set(slot, { id: "minecraft:cobblestone", count: 64, components: new Map() });
    }
  }
}
