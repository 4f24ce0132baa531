// Every function here gives plain text.
import { itemFacts, itemName, mobName } from "@/module-kit/items";
import type { Locale } from "@/module-kit/shared";
import type { Listener } from "@/module-kit/site";
import { itemOf } from "../blocks/item-of";
import type { Task } from "./quest";

interface Speaker {
  t: Listener["t"];
  locale: Locale;
}

const bare = (id: string) => id.replace(/^minecraft:/, "");

/** A word or two that name a task where room is short, such as "Stone" or "Fishing". */
export function targetName({ t, locale }: Speaker, { type, target }: Task): string {
  if (target === null) return t(`skyblock.quests.untargeted.${type === "fish" ? "fish" : "breed"}`);
  return type === "kill" ? mobName(bare(target), locale) : itemName(target, locale);
}

/** Such as "Break 128 × Stone". */
export const taskText = (speaker: Speaker, quest: Task & { amount: number }): string =>
  speaker.t(`skyblock.quests.tasks.${quest.type}`, {
    count: quest.amount,
    name: targetName(speaker, quest),
  });

const TOOLS = {
  break: "iron_pickaxe",
  harvest: "iron_hoe",
  craft: "crafting_table",
  kill: "iron_sword",
  fish: "fishing_rod",
  breed: "wheat",
} as const;

/** The items whose pictures stand for a task: what is worked on, and what it is done with. */
export function picturesOf({ type, target }: Task): { subject: string; tool: string } {
  const tool = TOOLS[type];
  if (target === null) return { subject: type === "fish" ? "cod" : "cow_spawn_egg", tool };
  if (type !== "kill") return { subject: type === "break" ? itemOf(bare(target)) : target, tool };
  const egg = `${target}_spawn_egg`;
  return { subject: itemFacts(egg) ? egg : "bone", tool };
}
