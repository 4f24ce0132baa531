import { isSince } from "./eras";

/** The folder of each kind of file, and the name that it had before 1.21. */
const EARLIER_FOLDERS = {
  function: "functions",
  advancement: "advancements",
  "tags/function": "tags/functions",
  "tags/entity_type": "tags/entity_types",
  "tags/damage_type": "tags/damage_type",
  dimension: "dimension",
};

/** One file of the data pack. `id` is how the game names it, such as `classeur:use`. */
export interface Resource {
  kind: keyof typeof EARLIER_FOLDERS;
  id: string;
  text: string;
}

export const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export const functionOf = (id: string, commands: string[]): Resource => ({
  kind: "function",
  id,
  text: `${commands.join("\n")}\n`,
});

/**
 * A tag whose members are all optional. From 26.3, a server does not start if one of its
 * advancements names something that it lacks, so advancements name such things only through a tag.
 */
export const tagOf = (
  kind: "entity_type" | "damage_type",
  id: string,
  ids: string[],
): Resource => ({
  kind: `tags/${kind}`,
  id,
  text: json({ values: ids.map((member) => ({ id: member, required: false })) }),
});

/**
 * Runs commands as a player each time that a trigger fires. It takes an advancement that nobody
 * sees, and a reward function with the same id that revokes it, so that it can be earned again.
 */
export const eachTime = (
  id: string,
  criterion: { trigger: string; conditions: object },
  commands: string[],
): Resource[] => [
  {
    kind: "advancement",
    id,
    text: json({ criteria: { fired: criterion }, rewards: { function: id } }),
  },
  functionOf(id, [`advancement revoke @s only ${id}`, ...commands]),
];

export function pathOf({ kind, id }: Resource, version: string): string {
  const folder = isSince(version, "1.21") ? kind : EARLIER_FOLDERS[kind];
  return `data/${id.replace(":", `/${folder}/`)}.${kind === "function" ? "mcfunction" : "json"}`;
}
