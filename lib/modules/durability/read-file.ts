import { membersOf, parseJson, type Member, type Node } from "./json-text";
import {
  CATEGORY_SETTINGS,
  collisionsAmong,
  defaultOf,
  FILE_VERSION,
  GLASS,
  isItemId,
  isModdedItem,
  ITEM_MAPS,
  KINDS,
  MAX_FILE_BYTES,
  MAX_PERCENT,
  OLD_CATEGORIES,
  settingOf,
  TOOLTIP_FORMATS,
  type Value,
  type Values,
} from "./settings";

/** The problems that make the mod ignore the whole file. */
const ERRORS = [
  ...["large", "deep", "syntax", "notObject", "notList", "notMap"],
  ...["notWhole", "notBoolean", "notText", "twiceInMap"],
] as const;

export type NoteCode =
  | (typeof ERRORS)[number]
  | ("twice" | "belowGlass" | "format" | "badId" | "vanillaId" | "collision")
  | ("old" | "newer" | "oldKey" | "unknownKey");

export interface Note {
  code: NoteCode;
  offset: number;
  length: number;
  /** The key or the id concerned. */
  name: string;
  other?: string;
}

export interface Reading {
  /** Absent if the text is not a JSON object. */
  root?: Node;
  isOld: boolean;
  values: Values;
  /** Every id that the file names, even those that the mod ignores. */
  ids: string[];
  unknown: Member[];
  notes: Note[];
}

export const isFatal = ({ code }: Note): boolean => ERRORS.some((error) => error === code);

export const KNOWN_KEYS = [
  ...["configVersion", "showTooltip", "tooltipFormat", "forcedItems", ...CATEGORY_SETTINGS],
  ...Object.values(ITEM_MAPS).flatMap(({ map, alias }) => [map, alias]),
  ...OLD_CATEGORIES.map((category) => `multiplier${category}`),
];

/** Reads the file as the mod does: the string "200" counts as 200, and null as a missing key. */
export function readFile(text: string): Reading {
  const [values, notes] = [new Map<string, Value>(), [] as Note[]];
  const note = (
    code: NoteCode,
    { offset, length }: Pick<Node, "offset" | "length">,
    name = "",
    other?: string,
  ) => void notes.push({ code, offset, length, name, other });
  const unread = (code: NoteCode, offset: number): Reading => {
    note(code, { offset, length: 1 });
    return { isOld: false, values, ids: [], unknown: [], notes };
  };
  if (new TextEncoder().encode(text).length > MAX_FILE_BYTES) return unread("large", 0);
  const parsed = parseJson(text);
  if ("fault" in parsed) return unread(parsed.fault, parsed.at);
  const { root } = parsed;
  if (root.type !== "object") return unread("notObject", root.offset);

  const top = new Map<string, Member>();
  for (const member of membersOf(root)) {
    if (top.has(member.name)) note("twice", member.key, member.name);
    top.set(member.name, member);
  }
  const given = (key: string) => (top.get(key)?.value.type === "null" ? undefined : top.get(key));

  function whole({ name, value }: Member): number | undefined {
    const found = /^-?\d+(\.0+)?$/.test(String(value.value)) ? Number(value.value) : NaN;
    return Math.abs(found) <= MAX_PERCENT ? found : note("notWhole", value, name);
  }
  function set(setting: string, member: Member): void {
    const { name, value } = member;
    const word = String(value.value).toLowerCase();
    let found: Value | undefined;
    if (setting.startsWith("percent")) found = whole(member);
    else if (setting === "tooltipFormat")
      found = TOOLTIP_FORMATS.find((one) => one === value.value) ?? note("format", value, name);
    else found = word === "true" || (word === "false" ? false : note("notBoolean", value, name));
    if (typeof found === "number" && found < GLASS)
      found = note("belowGlass", value, name) ?? GLASS;
    if (found === undefined || found === defaultOf(setting)) values.delete(setting);
    else values.set(setting, found);
  }
  function inside(key: string, type: "object" | "array"): Member[] {
    const node = given(key)?.value;
    if (node && node.type !== type) note(type === "array" ? "notList" : "notMap", node, key);
    return node?.type === type ? membersOf(node) : [];
  }

  for (const setting of [...CATEGORY_SETTINGS, "showTooltip", "tooltipFormat"]) {
    const member = given(setting);
    if (member) set(setting, member);
  }

  const stated = given("configVersion");
  const version = (stated && whole(stated)) ?? FILE_VERSION;
  const isOld = version < FILE_VERSION;
  if (stated && version !== FILE_VERSION) note(isOld ? "old" : "newer", stated.value);
  for (const category of OLD_CATEGORIES) {
    const member = given(`multiplier${category}`);
    const percent = ((member && whole(member)) ?? 0) * 100;
    if (!member || percent <= 0) continue;
    // The mod leaves the old `multiplier` keys in a file that it has converted. So warn about them
    // only if the file has no `configVersion`.
    if (!stated) note("oldKey", member.key, member.name);
    if (isOld) set(`percent${category}`, { ...member, value: { ...member.value, value: percent } });
  }

  const places = new Map<string, Node>();
  for (const { name, key } of inside("forcedItems", "array")) {
    if (key.type !== "string") note("notText", key, "forcedItems");
    else if (!places.has(name)) places.set(name, key);
  }
  for (const kind of KINDS) {
    for (const map of [ITEM_MAPS[kind].alias, ITEM_MAPS[kind].map]) {
      const seen = new Set<string>();
      for (const member of inside(map, "object")) {
        const { name, key } = member;
        if (seen.has(name)) note("twiceInMap", key, name, map);
        seen.add(name);
        if (!places.has(name)) places.set(name, key);
        const setting = isModdedItem(name) ? settingOf(kind, name) : `${kind} `;
        set(setting, member);
      }
    }
    values.delete(`${kind} `);
  }
  const collisions = collisionsAmong([...places.keys()].filter(isModdedItem));
  for (const [id, place] of places) {
    if (!isModdedItem(id)) note(isItemId(id) ? "vanillaId" : "badId", place, id);
    if (collisions.has(id)) note("collision", place, id, collisions.get(id));
  }

  const unknown = [...top.values()].filter(({ name }) => !KNOWN_KEYS.includes(name));
  for (const { key, name } of unknown) note("unknownKey", key, name);
  return { root, isOld, values, ids: [...places.keys()], unknown, notes };
}
