import { LRUCache } from "lru-cache";
import type { Rarity } from "@/lib/platform/base/rarity";
import { addHalo, addSunburst } from "./aura";
import { drawBackdrop } from "./backdrop";
import { mix, SHADOW } from "./color";
import { drawOrnaments, drawSlab, edgeDistance } from "./frame";
import { drawGemPlate } from "./gems";
import { addSheen, addSparkles, iridescent } from "./holo";
import { RARITY_RAMPS } from "./materials";
import type { Pixmap } from "./pixmap";
import { Random } from "./random";
import { drawRelic } from "./relic";
import { SCENE_HEIGHT } from "./scenes/scenery";

export const BORDER = 3;
const SILL = BORDER + SCENE_HEIGHT;

export interface CardArt {
  rarity: Rarity;
  theme: string;
  vista?: string | undefined;
  /** If there is no portrait, a relic is generated from `seed` instead. */
  portrait: Pixmap | null;
  seed: string;
  holo: boolean;
}

type Blank = Omit<CardArt, "portrait">;

function drawWindow({ rarity, theme, vista, holo }: Blank): Pixmap {
  const scene = drawBackdrop(theme, vista);
  // Rays and sheen together are too busy, so a legendary holo gets rainbow rays and no sheen.
  if (rarity === "LEGENDARY") addSunburst(scene, holo);
  else if (holo) addSheen(scene);
  if (rarity === "EPIC") addHalo(scene);
  // A shadow along the top and the sides makes the picture look recessed in the frame.
  return scene.recolor((color, x, y) =>
    x === 0 || y === 0 || x === scene.width - 1 ? mix(color, SHADOW, 0.55) : null,
  );
}

function drawFreshBlank(art: Blank): Pixmap {
  const material = RARITY_RAMPS[art.rarity];
  const picture = drawWindow(art);
  const card = drawSlab(material, art.rarity !== "COMMON");
  card.rect(BORDER - 1, SILL, picture.width + 2, 1, material.light);
  if (art.holo) {
    // The gem plate and the ornaments keep their colour, so that the rarity is still recognisable.
    card.recolor((color, x, y) =>
      y < SILL || edgeDistance(x, y) < 2 ? iridescent(color, x, y) : null,
    );
  }
  return card.draw(picture, BORDER, BORDER);
}

// The blank is most of the work of drawing a card, and many cards of a collection share one.
const blanks = new LRUCache<string, Pixmap>({ max: 512 });

/** Draws a card with only its frame and its backdrop. */
export function drawBlank(art: Blank): Pixmap {
  const key = `${art.rarity} ${art.holo} ${art.vista} ${art.theme}`;
  const blank = blanks.get(key) ?? drawFreshBlank(art);
  blanks.set(key, blank);
  return blank.copy();
}

function finish(card: Pixmap, { rarity, holo, seed }: Blank): Pixmap {
  card.drawCentered(drawGemPlate(rarity), SILL + 1);
  if (holo) addSparkles(card, new Random(`sparkles:${seed}`));
  return card;
}

/** The ornaments, the gem plate and any sparkles, to be laid over an uploaded picture. */
export const drawTrim = (art: Blank): Pixmap => finish(drawOrnaments(art.rarity, SILL), art);

export function drawCard(art: CardArt): Pixmap {
  const card = drawBlank(art).draw(drawOrnaments(art.rarity, SILL));
  // The subject goes in front of the ornaments, which would otherwise hide paws and wing tips.
  const subject = art.portrait ?? drawRelic(art.seed);
  return finish(card.drawCentered(subject, SILL - subject.height), art);
}
