import type { Tag } from "../syntax/nbt";
import { decimalTag, numberTag } from "../syntax/nbt";

const CLICK_FIELDS = new Map([
  ["open_url", "url"],
  ["run_command", "command"],
  ["suggest_command", "command"],
]);

/** The keys of a part, with its events under their new names. */
function renamed({ clickEvent, hoverEvent, ...part }: Record<string, unknown>) {
  const click = clickEvent as { action: string; value: unknown } | undefined;
  const hover = hoverEvent as { action: string; contents: unknown } | undefined;
  const field = CLICK_FIELDS.get(click?.action ?? "") ?? "value";
  return {
    ...part,
    ...(click && { click_event: { action: click.action, [field]: click.value } }),
    ...(hover && { hover_event: { action: hover.action, value: hover.contents } }),
  };
}

function tagOf(json: unknown): Tag {
  if (typeof json === "boolean") return numberTag(Number(json), "b");
  if (typeof json === "number")
    return json === (json | 0) ? numberTag(json) : decimalTag(json, "d");
  if (Array.isArray(json)) return json.map(tagOf);
  if (typeof json !== "object" || json === null) return typeof json === "string" ? json : "";
  const entries = Object.entries(renamed({ ...json }));
  return new Map(entries.map(([key, value]) => [key, tagOf(value)]));
}

/** In 1.21.5, a text stopped being JSON inside a string, and became NBT. */
export function upgradeText(text: Tag): Tag {
  try {
    return typeof text === "string" ? tagOf(JSON.parse(text)) : text;
  } catch {
    return text;
  }
}
