import { foldText } from "@/lib/platform/base/text";
import type { Field } from "../rows";
import { unreadable } from "./table";

const NAMES: Record<Field, string> = {
  uuid: "uuid playeruuid uuidplayer uuidjoueur uniqueid",
  name: "name playername username lastname pseudo nom",
  card: "card cardid carte idcarte",
  count: "count amount quantity qty copies owned quantite nombre exemplaires",
  holo: "holo isholo shiny foil brillante",
  holoCount: "holocount holos holoamount holocopies holoowned brillantes",
  foundAt: "foundat discoveredat obtainedat firstobtained firstobtainedat",
  dust: "dust poussiere poussieres",
  completion: "completion",
  level: "level milestone palier percent pourcentage",
  completedAt: "completedat",
  packs: "packs packsopened",
  boosters: "boosters boostersopened",
  trades: "trades",
  recycled: "recycled cardsrecycled",
  bought: "bought cardsbought",
};

const FIELDS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(" ").map((name) => [name, field as Field] as const),
  ),
);

const PLAYER = ["player", "playerid", "joueur"];
const COLLECTION = ["collection", "collectionid", "group", "groupid"];

const keyOf = (title: string) => foldText(title).replace(/[^a-z0-9]/g, "");

/** The field that each column holds, going by its title. Case, spaces and accents are ignored. */
export function fieldsOf(header: readonly string[]): (Field | undefined)[] {
  const keys = header.map(keyOf);
  const has = (field: Field) => keys.some((key) => FIELDS.get(key) === field);
  const fields = keys.map((key) => {
    if (PLAYER.includes(key)) return has("uuid") ? (has("name") ? undefined : "name") : "uuid";
    // Beside a card, count or completion column, a "collection" column is only descriptive.
    // Otherwise it names a collection that the player has completed.
    if (COLLECTION.includes(key))
      return has("card") || has("count") || has("completion") ? undefined : "completion";
    return FIELDS.get(key);
  });
  // Without a completion column, "level" may be the player's own level and not a milestone.
  const hasCompletion = fields.includes("completion");
  return fields.map((field) => (field === "level" && !hasCompletion ? undefined : field));
}

/** Like `fieldsOf`, but refuses a header whose missing or repeated columns would lose data. */
export function requireFields(header: readonly string[]): (Field | undefined)[] {
  const fields = fieldsOf(header);
  const lacks = (column: string) =>
    unreadable(`There is no "${column}" column. The columns are: ${header.join(", ")}.`);
  const hasCount = fields.includes("count") || fields.includes("holoCount");
  if (!fields.includes("uuid")) throw lacks("uuid");
  if (fields.includes("card") && !hasCount) throw lacks("count");
  const isOfUse = fields.some((field) => field && field !== "uuid");
  if (!fields.includes("card") && (hasCount || !isOfUse)) throw lacks("card");
  if (fields.includes("completedAt") && !fields.includes("completion")) throw lacks("completion");
  for (const [index, field] of fields.entries()) {
    const first = fields.indexOf(field);
    if (field && first < index)
      throw unreadable(
        `"${header[first]}" and "${header[index]}" are the same column: remove one.`,
      );
  }
  return fields;
}
