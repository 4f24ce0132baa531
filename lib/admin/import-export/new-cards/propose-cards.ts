import { imageHashOf } from "@/lib/content/catalog/art-reference";
import { textIn } from "@/lib/content/config/edit/data";
import { entriesOf } from "@/lib/content/config/edit/entry-list";
import { idFrom } from "@/lib/content/config/edit/ids";
import { readAt } from "@/lib/content/config/edit/places";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { Rarity } from "@/lib/platform/base/rarity";
import type { LoosePicture, Skipped } from "../report";
import { asName, readPictureName } from "./picture-name";

export interface ProposedCard {
  /** The first of its files. */
  path: string;
  isChosen: boolean;
  name: string;
  /** Null while the id follows the name. */
  typedId: string | null;
  rarity: Rarity;
  art?: string;
  holo_art?: string;
}

/** The cards of one folder, which go to one collection. */
export interface Batch {
  folder: string;
  /** The id of a collection of the draft, or an empty text for a new one. */
  group: string;
  newName: string;
  pack?: LoosePicture;
  cards: ProposedCard[];
}

/** An entry's name as it would be in a file's name: no markup, accents or case. */
export const plainNameOf = (files: ConfigTexts, kind: "groups" | "cards", id: string): string =>
  idFrom(textIn(readAt(files, [kind, id, "name"])).replace(/<[^<>]*>|[&§][0-9a-fk-or]/gi, ""));

/** The rest of the name, if its first words are these. */
function after(words: string, name: string): string | undefined {
  const [parts, prefix] = [name.split(" "), idFrom(words)];
  const count = parts.findIndex(
    (_, index) => index > 0 && idFrom(parts.slice(0, index).join(" ")) === prefix,
  );
  return count > 0 ? asName(parts.slice(count).join(" ").replace(/^- /, "")) : undefined;
}

const collator = new Intl.Collator("en", { numeric: true });

/** Extensions are left out, so that "owl.png" comes before "owl copy.png". */
const inFileOrder = (one: string, other: string) =>
  collator.compare(one.replace(/\.\w+$/, ""), other.replace(/\.\w+$/, ""));

/**
 * Sorts pictures into cards and collections by their paths. Pictures that are in no folder, and do
 * not start with a collection's id, go to `fallback`.
 */
export function proposeCards(files: ConfigTexts, loose: readonly LoosePicture[], fallback = "") {
  const groups = entriesOf(files, "groups").ids.toSorted((a, b) => b.length - a.length);
  const batches = new Map<string, Batch>();
  const firstWith = new Map<string, string>();
  const skipped: Skipped[] = [];
  for (const { path, art } of loose.toSorted((a, b) => inFileOrder(a.path, b.path))) {
    const { folder, name: written, rarity, isHolo } = readPictureName(path);
    const known =
      groups.find(
        (id) => folder && [idFrom(id), plainNameOf(files, "groups", id)].includes(idFrom(folder)),
      ) ?? groups.find((id) => after(id, written));
    const key = known ?? `/${folder}`;
    const group = known ?? (folder ? "" : fallback);
    const batch: Batch = batches.get(key) ?? { folder, group, newName: asName(folder), cards: [] };
    const name = after(known ?? folder, written) ?? written;

    const twin = firstWith.get(imageHashOf(art));
    const card = batch.cards.find((one) => idFrom(one.name) === idFrom(name));
    const slot = isHolo ? "holo_art" : "art";
    const isPack = idFrom(name) === "pack";
    const rival = isPack ? batch.pack?.path : card?.[slot] && card.path;
    if (twin || rival) {
      const reason = twin ? "duplicate_image" : "ambiguous_image";
      skipped.push({ subject: path, reason, detail: twin ?? rival ?? "" });
      continue;
    }
    firstWith.set(imageHashOf(art), path);
    batches.set(key, batch);
    if (isPack) batch.pack = { path, art };
    else if (card) Object.assign(card, { [slot]: art, rarity: rarity ?? card.rarity });
    else
      batch.cards.push({
        path,
        isChosen: true,
        name,
        typedId: null,
        rarity: rarity ?? "COMMON",
        [slot]: art,
      });
  }
  return { batches: [...batches.values()], skipped };
}
