/** What at least one of the connected game servers can do. */
export interface ServerAbilities {
  /** It runs a plugin, which may read any key of the config. */
  plugin: boolean;
  dataPack: boolean;
  dataPackOnPaper: boolean;
  economy: boolean;
}

export type Ability = keyof ServerAbilities;

/** The keys that only have an effect on some servers. A key of an entry is named without its id. */
const NEEDS: Record<string, Ability> = {
  "config.drops.require_direct_player_damage": "dataPack",
  "config.drops.exclude_spawner_mobs": "dataPackOnPaper",
  "config.money.economy": "economy",
  "messages.opening.reveal_title": "dataPack",
  "messages.opening.reveal_sound": "dataPack",
  "messages.opening.card_title": "dataPack",
  "messages.opening.card_sound": "dataPack",
  "groups.icon": "plugin",
  "cards.material": "plugin",
  "cards.itemsadder": "plugin",
  "boosters.material": "plugin",
  "boosters.itemsadder": "plugin",
};

/**
 * What the servers lack for this very key to have an effect. While no server has reported,
 * `abilities` is null and every key counts.
 */
export function lackedFor(names: readonly string[], abilities: ServerAbilities | null) {
  const needed = NEEDS[names.join(".")];
  return !needed || !abilities || abilities.plugin || abilities[needed] ? undefined : needed;
}

/** Whether the servers ignore this key, or a section that holds it. */
export const isIdle = (names: readonly string[], abilities: ServerAbilities | null): boolean =>
  names.some((_, depth) => lackedFor(names.slice(0, depth + 1), abilities));
