import type { ArtChange } from "./art-reference";
import type { Catalog } from "./catalog";

/** An entry's picture, or the site's own logo or icon. */
export type ArtUse = ArtChange | { file: "config"; id: "web"; key: "logo" | "icon"; art: string };

/** Every key that names an image, with its value. */
export function artInUse(catalog: Catalog): ArtUse[] {
  const used = (file: ArtUse["file"], id: string, key: ArtUse["key"], art?: string) =>
    art ? [{ file, id, key, art } as ArtUse] : [];
  const { logo, icon } = catalog.settings.web;
  return [
    ...used("config", "web", "logo", logo),
    ...used("config", "web", "icon", icon),
    ...[...catalog.groups.values()].flatMap(({ id, art }) => used("groups", id, "art", art)),
    ...[...catalog.cards.values()].flatMap(({ id, art, holo_art }) => [
      ...used("cards", id, "art", art),
      ...used("cards", id, "holo_art", holo_art),
    ]),
    ...[...catalog.boosters.values()].flatMap(({ id, art }) => used("boosters", id, "art", art)),
  ];
}
