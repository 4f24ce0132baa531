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

/** The field of each column, whatever its case, spaces and accents. */
export function fieldsOf(header: readonly string[]): (Field | undefined)[] {
  const keys = header.map(keyOf);
  const has = (field: Field) => keys.some((key) => FIELDS.get(key) === field);
  const fields = keys.map((key) => {
    if (PLAYER.includes(key)) return has("uuid") ? (has("name") ? undefined : "name") : "uuid";
    // Beside a card or a count, a collection only describes: it is not one that was completed.
    if (COLLECTION.includes(key))
      return has("card") || has("count") || has("completion") ? undefined : "completion";
    return FIELDS.get(key);
  });
  // Anywhere else, a level may be the player's own.
  const hasCompletion = fields.includes("completion");
  return fields.map((field) => (field === "level" && !hasCompletion ? undefined : field));
}

/** Refuses a header under which copies would be lost or misread. */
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
