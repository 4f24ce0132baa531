import type { ArtChange, ArtPlace } from "./art-reference";
import type { Catalog } from "./catalog";

/** Every key that names an image, with its value. */
export function artInUse(catalog: Catalog): ArtChange[] {
  const used = (file: ArtPlace["file"], id: string, key: ArtPlace["key"], art?: string) =>
    art ? [{ file, id, key, art }] : [];
  return [
    ...[...catalog.groups.values()].flatMap(({ id, art }) => used("groups", id, "art", art)),
    ...[...catalog.cards.values()].flatMap(({ id, art, holo_art }) => [
      ...used("cards", id, "art", art),
      ...used("cards", id, "holo_art", holo_art),
    ]),
    ...[...catalog.boosters.values()].flatMap(({ id, art }) => used("boosters", id, "art", art)),
  ];
}
