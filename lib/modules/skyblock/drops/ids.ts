/** An id as an admin may write it, in the form that the game's statistics use. */
export function fullId(written: string): string {
  const id = written.trim().toLowerCase();
  return id.includes(":") ? id : `minecraft:${id}`;
}

export const FISH_CAUGHT = "minecraft:fish_caught";
export const ANIMALS_BRED = "minecraft:animals_bred";
