import { describe, expect, it } from "vitest";
import type { Rarity } from "@/lib/platform/base/rarity";
import { BACKDROPS } from "../theme";
import { drawAvatar } from "./avatar";
import { drawBack } from "./back";
import { drawCard, type CardArt } from "./card";
import { drawCoin, drawDust, drawLogo } from "./icons";
import { Pixmap } from "./pixmap";
import { drawBooster, drawPack, type BoosterArt } from "./wrapper";

const RARITIES: Rarity[] = ["COMMON", "RARE", "EPIC", "LEGENDARY"];
const THEMES = [...BACKDROPS, "pirates", "constructor", ""];

const card = (art: Partial<CardArt> = {}) =>
  drawCard({ rarity: "RARE", theme: "night", portrait: null, seed: "a", holo: false, ...art });
const booster = (art: Partial<BoosterArt> = {}) =>
  drawBooster({ theme: null, seed: "a", cards: 5, guaranteed: null, ...art });

const fingerprint = (picture: Pixmap) => Buffer.from(picture.data).toString("base64");

function expectAllDifferent(pictures: Pixmap[]): void {
  expect(new Set(pictures.map(fingerprint)).size).toBe(pictures.length);
}

it.each([
  ["a card", 44, 60, () => card({ theme: "pirates", holo: true })],
  ["a back", 44, 60, () => drawBack(null)],
  ["a pack", 44, 60, () => drawPack({ theme: "pirates" })],
  ["a booster", 44, 60, () => booster()],
  ["an avatar", 8, 8, () => drawAvatar("3f2c9a1e-7b54-4d08-9c61-0e5a8b7d2f43")],
  ["the dust", 16, 16, drawDust],
  ["the coin", 16, 16, drawCoin],
  ["the logo", 16, 16, drawLogo],
])("draws %s at %i x %i, the same every time", (_, width, height, draw) => {
  const picture = draw();
  expect([picture.width, picture.height]).toEqual([width, height]);
  expect(fingerprint(draw())).toBe(fingerprint(picture));
});

describe("cards", () => {
  it("differ by rarity and holo", () => {
    expectAllDifferent(
      RARITIES.flatMap((rarity) => [card({ rarity }), card({ rarity, holo: true })]),
    );
  });

  it("differ by theme, and by seed when they have no portrait", () => {
    expectAllDifferent(THEMES.map((theme) => card({ theme })));
    expectAllDifferent(["a", "b", "c"].map((seed) => card({ seed })));
  });

  it.each(RARITIES)("show the whole portrait, standing on the plate, when %s", (rarity) => {
    const portrait = new Pixmap(36, 40).rect(0, 0, 36, 40, 0x123456);
    const shown = new Pixmap(36, 40).draw(card({ rarity, portrait }), -4, -8);
    expect(fingerprint(shown)).toBe(fingerprint(portrait));
  });

  it("have a back for each rarity and a neutral one", () => {
    expectAllDifferent([null, ...RARITIES].map(drawBack));
  });
});

describe("wrappers", () => {
  it("differ by theme", () => {
    expectAllDifferent(THEMES.flatMap((theme) => [drawPack({ theme }), booster({ theme })]));
  });

  it("show a booster's count and guarantee", () => {
    expectAllDifferent([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((cards) => booster({ cards })));
    expectAllDifferent(
      [null, ...RARITIES].map((guaranteed) => booster({ theme: "ocean", guaranteed })),
    );
  });
});
