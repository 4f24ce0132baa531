// What simulated players do, as the game's statistics would show it and as the rules judge it.

const full = (counts) =>
  Object.fromEntries(Object.entries(counts).map(([id, n]) => [`minecraft:${id}`, n]));
const rises = (byStatistic) =>
  Object.fromEntries(Object.entries(byStatistic).map(([name, counts]) => [name, full(counts)]));

/** `tasks` and `product` say how much one unit of the chore is worth. */
const chore = (statistic, id, tasks, product = undefined) => ({
  tasks,
  product,
  rises: (n) =>
    rises({
      [statistic]: { [id]: n },
      ...(product && { picked_up: { [product.item]: n * product.each } }),
    }),
});

const of = (specialisation, item, each = 1) => ({ specialisation, item, each });
const crop = (id) => chore("mined", id, { [`harvest ${id}`]: 1 }, of("farming", id));
const craft = (id) => chore("crafted", id, { [`craft ${id}`]: 1 });
const hunt = (mob, loot) => chore("killed", mob, { [`kill ${mob}`]: 1 }, of("exploration", loot));

export const CHORES = [
  chore("mined", "stone", { "break stone": 1 }, of("mining", "cobblestone")),
  chore("mined", "oak_log", { "break oak_log": 1 }, of("forestry", "oak_log")),
  chore("mined", "oak_leaves", { "break oak_leaves": 1 }),
  chore(
    "mined",
    "melon",
    { "break melon": 1, "harvest melon_slice": 5 },
    of("farming", "melon_slice", 5),
  ),
  ...["wheat", "pumpkin", "sugar_cane"].map(crop),
  ...["bread", "torch", "ladder", "oak_fence", "cobblestone_wall", "paper"].map(craft),
  hunt("zombie", "rotten_flesh"),
  hunt("skeleton", "bone"),
  hunt("spider", "string"),
  hunt("creeper", "gunpowder"),
  chore("killed", "cow", {}, of("ranching", "beef")),
  chore("custom", "fish_caught", { fish: 1 }, of("exploration", "cod")),
  chore("custom", "animals_bred", { breed: 1 }),
];

/** Each is two readings in a row, which must earn nothing. */
export const CHEATS = [
  [{ used: { oak_log: 300 } }, { mined: { oak_log: 300 }, picked_up: { oak_log: 300 } }],
  [{ used: { stone: 300 } }, { mined: { stone: 300 }, picked_up: { cobblestone: 300 } }],
  [{ dropped: { wheat: 200 } }, { picked_up: { wheat: 200 } }],
].map((steps) => steps.map(rises));

export const taskOf = ({ type, target }) =>
  target ? `${type} ${target.replace("minecraft:", "")}` : type;
