/**
 * The names under which checks write in the world. They are fixed, so that a run can remove what a
 * killed one left. The command and the running bridge have different ones, as both may check at once.
 */
export function scratchOf(name: "check" | "selfcheck") {
  const prefix = `classeur.${name}`;
  return {
    prefix,
    /** A score holder that is no player. A sidebar hides a name that starts with `#`. */
    holder: `#${name}`,
    trigger: prefix,
    scores: `${prefix}.scores`,
    kills: `${prefix}.kills`,
    team: prefix,
    storage: `classeur:${name}`,
  };
}

export type Scratch = ReturnType<typeof scratchOf>;

/** The commands that remove the objectives and the storage. Those that find nothing are not echoed to operators. */
export const removalsOf = ({ trigger, scores, kills, storage }: Scratch): string[] => [
  ...[trigger, scores, kills].map((name) => `scoreboard objectives remove ${name}`),
  ...["text", "long", "queue"].map((key) => `data remove storage ${storage} ${key}`),
];
