import { drawBack } from "./draw/back";
import { drawCard } from "./draw/card";
import type { Pixmap } from "./draw/pixmap";
import { loadPortrait, portraitSubjects } from "./draw/sprite";
import { drawBooster, drawPack } from "./draw/wrapper";
import type { Picture } from "./pictures";

export function subjectOf(picture: Picture): string | null {
  if (picture.of !== "card" && picture.of !== "booster") return null;
  return picture.subjects.find((subject) => portraitSubjects().has(subject)) ?? null;
}

/** Draws the picture from our built-in art, ignoring any upload that it names. */
export function drawPicture(picture: Picture): Pixmap {
  switch (picture.of) {
    case "card":
      return drawCard({ ...picture, portrait: loadPortrait(subjectOf(picture) ?? "") });
    case "pack":
      return drawPack(picture);
    case "booster":
      return drawBooster(picture, loadPortrait(subjectOf(picture) ?? ""));
    case "back":
      return drawBack(picture.rarity);
  }
}
