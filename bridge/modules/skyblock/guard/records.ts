import type { SkyRules } from "@/lib/modules/skyblock/protocol";
import { middleOf, pitchOf, type Area, type Cell } from "@/lib/modules/skyblock/world/grid";
import { ARRIVAL, inCell } from "@/lib/modules/skyblock/world/starter";
import { writeJson, writeSnbt } from "@/module-kit/bridge";
import type { Reason } from "../pack/names";
import { isValidated, plotsOf, shortened, type Holdings, type Link, type Plot } from "./plots";
import { wallsOf } from "./walls";

/** The mirror's records as SNBT, by their key. Each fits in one command. */
export type Records = ReadonlyMap<string, string>;

/**
 * How many blocks away a player can change the world: a reach of 4.5, and then a block placed
 * against the one that was reached.
 */
const REACH = 6;
/** Reach is measured from the eyes, which are this many blocks above the feet at most. */
const EYES = 2;
const MAX_TEXT_LENGTH = 150;

/** The pack tests whether a key is there, so what is false is left out. */
const flag = (isSet: boolean | undefined) => (isSet ? 1 : undefined);

const range = (min: number, max: number, pad: number) => `${min - pad}..${max + pad}`;
const rangesOf = ({ minX, minZ, maxX, maxZ }: Area, pad = 0) => ({
  x: range(minX, maxX, pad),
  z: range(minZ, maxZ, pad),
});

const cellKey = ({ column, row }: Cell) => `${column}_${row}`;

/** The game holds a UUID as four signed integers, and that is how a macro can spell it. */
export const playerKey = (uuid: string) =>
  (uuid.replaceAll("-", "").match(/.{8}/g) ?? []).map((hex) => parseInt(hex, 16) | 0).join("_");

/** Where a builder may stand. It stops short of the neighbour, whose zone must stay out of reach. */
function standingRoom(link: Link): Area {
  if (isValidated(link)) return link.approach;
  const { corridor, side, far } = link;
  const stop = {
    north: { minZ: Math.max(corridor.minZ, far.zone.maxZ + REACH + 1) },
    east: { maxX: Math.min(corridor.maxX, far.zone.minX - REACH - 1) },
    south: { maxZ: Math.min(corridor.maxZ, far.zone.minZ - REACH - 1) },
    west: { minX: Math.max(corridor.minX, far.zone.maxX + REACH + 1) },
  };
  return { ...corridor, ...stop[side] };
}

/** Every place from which a validated deck is within reach. */
function aroundDeck({ layout, deckReach }: SkyRules, { bridge, span }: Link) {
  const anyHeight = { minY: layout.surfaceY - deckReach, maxY: layout.surfaceY + deckReach };
  const { minY, maxY } = bridge.deck ?? anyHeight;
  return { ...rangesOf(span, REACH), y: range(minY - EYES, maxY, REACH) };
}

/** Where anyone may stand to attack a deck. Both anchors are out of reach, and so the zones behind. */
const frontOf = ({ span, side }: Link) => rangesOf(shortened(span, side, REACH + 1));

/** What the pack needs to know of a player's own island. */
function islandRecord({ layout }: SkyRules, { island, zone, links }: Plot) {
  const { x, y, z } = inCell(layout, island.cell, ARRIVAL);
  const gates = links.filter(isValidated);
  return {
    home: `${x + 0.5} ${y} ${z + 0.5}`,
    zone: rangesOf(zone),
    corridors: links.map((link) => rangesOf(standingRoom(link))),
    walls: wallsOf(zone, []),
    openedWalls: gates.length > 0 ? wallsOf(zone, gates) : undefined,
  };
}

/** What it needs to know of the place where a player stands. */
const cellRecord = (rules: SkyRules, { island, zone, links }: Plot) => ({
  zone: rangesOf(zone),
  isPvp: flag(island.isPvp),
  isClosed: flag(!island.isOpen || island.status === "clearing"),
  decks: links.filter(isValidated).map((link) => aroundDeck(rules, link)),
  fronts: rules.war?.breaksBridges ? links.filter(isValidated).map(frontOf) : undefined,
});

const rulesRecord = ({ layout, voidY, capabilities }: SkyRules) => ({
  start: middleOf(layout),
  pitch: pitchOf(layout),
  voidY,
  plugin: Object.fromEntries(capabilities.toSorted().map((name) => [name, 1])),
});

/** `texts` are plain text, in the server's language. */
export function recordsOf(holdings: Holdings, texts: Partial<Record<Reason, string>>): Records {
  const { rules, players } = holdings;
  const records = new Map<string, string>();
  const add = (key: string, value: object) => records.set(key, writeSnbt(value));
  add("rules", rulesRecord(rules));
  for (const [reason, whole] of Object.entries(texts)) {
    const text = [...whole].slice(0, MAX_TEXT_LENGTH).join("");
    if (text) add(`text_${reason}`, { text: writeJson({ text, color: "gold" }) });
  }
  const homes = new Map<string, number>();
  for (const plot of plotsOf(holdings)) {
    const { id, cell, banned } = plot.island;
    if (plot.members.length > 0) add(`island_${id}`, islandRecord(rules, plot));
    add(`cell_${cellKey(cell)}`, cellRecord(rules, plot));
    for (const uuid of banned) add(`ban_${cellKey(cell)}_${playerKey(uuid)}`, { island: id });
    for (const uuid of plot.members) homes.set(uuid, id);
  }
  for (const uuid of new Set([...homes.keys(), ...players.keys()])) {
    const [island, { isExempt, hidesBorder } = {}] = [homes.get(uuid), players.get(uuid)];
    if (!island && !isExempt) continue;
    const choices = { isExempt: flag(isExempt), hidesBorder: flag(hidesBorder) };
    add(`player_${playerKey(uuid)}`, { island, ...choices });
  }
  return records;
}
