export type Effect = { amplifier: number; ticks: number; showsParticles: boolean };
type Bearer = { effects: Map<string, Effect>; health: number; food: number };

const FULL_BAR = 20;

/** Applies one of the effects that work at once, and returns false for any other. */
function applyAtOnce(data: Bearer, id: string, amplifier: number): boolean {
  if (id !== "minecraft:instant_health" && id !== "minecraft:saturation") return false;
  if (data.health <= 0) return true;
  if (id === "minecraft:saturation") data.food = Math.min(FULL_BAR, data.food + amplifier + 1);
  else data.health = Math.min(FULL_BAR, data.health + Math.max(0, 4 << amplifier));
  return true;
}

/** Returns false if nothing changed. Even a weaker effect can hide the particles of a potion. */
export function giveEffect(data: Bearer, id: string, given: Effect): boolean {
  if (applyAtOnce(data, id, given.amplifier)) return true;
  const old = data.effects.get(id);
  const isBetter = !old || (given.amplifier - old.amplifier || given.ticks - old.ticks) > 0;
  data.effects.set(id, isBetter ? { ...given } : { ...old, showsParticles: given.showsParticles });
  return isBetter || old.showsParticles !== given.showsParticles;
}

export function tickEffects({ effects }: Bearer): void {
  for (const [id, effect] of effects) if (--effect.ticks <= 0) effects.delete(id);
}
