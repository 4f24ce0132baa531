import { fireTrigger, runForGame } from "../data-packs/run";
import { tickEffects } from "../entities/effects";
import { tickFall } from "../entities/falling";
import { tickProjectile } from "../entities/projectiles";
import { isNumber } from "../syntax/nbt";
import type { Character, Hand } from "./character";
import { DEATH_TICKS } from "./character";
import type { Stack } from "./inventory";
import { OFFHAND, takeFrom } from "./inventory";
import { tickLooseBlocks } from "./loose-blocks";
import type { World } from "./world";

const FOX_EATS_AFTER = 600;

const slotOf = ({ data }: Character, hand: Hand) => (hand === "main" ? data.selected : OFFHAND);

/** How many ticks it takes to consume a stack, or undefined if it cannot be used. */
function ticksToConsume({ components }: Stack, player: Character, { release }: World) {
  const food = components.get("minecraft:food");
  const always = food instanceof Map ? food.get("can_always_eat") : undefined;
  if (food && player.data.food >= 20 && !(isNumber(always) && always.value)) return undefined;
  const [component, key] = release.since("1.21.2")
    ? [components.get("minecraft:consumable"), "consume_seconds"]
    : [food, "eat_seconds"];
  if (!(component instanceof Map)) return undefined;
  const seconds = component.get(key);
  return Math.trunc((isNumber(seconds) ? seconds.value : 1.6) * 20);
}

/** While the button is down, the client starts using an item, and tries the main hand first. */
function startUsing(world: World, player: Character): Character["using"] {
  for (const hand of ["main", "off"] as const) {
    const stack = player.data.inventory.get(slotOf(player, hand));
    const ticksLeft = stack && ticksToConsume(stack, player, world);
    if (stack && ticksLeft) return { hand, id: stack.id, ticksLeft };
  }
  return undefined;
}

function tickUse(world: World, player: Character): void {
  const isAble = player.isPressingUse && player.data.health > 0;
  const using = (player.using = isAble ? (player.using ?? startUsing(world, player)) : undefined);
  if (!using) return;
  const slot = slotOf(player, using.hand);
  const item = player.data.inventory.get(slot);
  // The use goes on while the hand holds the same kind of item, whatever its components.
  if (item?.id !== using.id) return void (player.using = undefined);
  fireTrigger(world, player, { trigger: "minecraft:using_item", item });
  if (--using.ticksLeft > 0) return;
  takeFrom(player.data.inventory, slot, 1);
  player.using = undefined;
}

function tickFox(fox: Character): void {
  const { inventory } = fox.data;
  const isFood = inventory.get(0)?.components.has("minecraft:food");
  if (++fox.ticksCarried > FOX_EATS_AFTER && isFood) takeFrom(inventory, 0, 1);
}

/** One twentieth of a second: the data packs' functions run, then the world, then the players. */
export function tick(world: World): void {
  const { level, library, autosave } = world;
  if (autosave.pauses(world)) return;
  const tags = world.isJustLoaded ? ["load", "tick"] : ["tick"];
  world.isJustLoaded = false;
  for (const id of tags.flatMap((tag) => library.functionTags.get(`minecraft:${tag}`) ?? []))
    runForGame(world, id);
  level.time += 1;
  world.loading.tick();
  tickLooseBlocks(world);
  for (const [id, due] of [...level.scheduled])
    if (due <= level.time && level.scheduled.delete(id)) runForGame(world, id);
  for (const entity of world.entities.loaded)
    if (entity.type === "minecraft:fox") tickFox(entity);
    else tickProjectile(world, entity);
  for (const player of world.online) {
    const { data } = player;
    if (data.health <= 0 && data.deathTime < DEATH_TICKS) data.deathTime += 1;
    if (data.inventory.get(data.selected) !== player.aimed) player.aimed = undefined;
    tickUse(world, player);
    tickEffects(data);
    tickFall(world, player);
  }
  autosave.tick(world);
  world.guard?.tick();
}
