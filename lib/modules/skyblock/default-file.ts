import type { WrittenSettings } from "./config/schema";
import { SKYBLOCK_FILE } from "./file";
import { QUEST_TYPES } from "./world/work";

const usual = SKYBLOCK_FILE.readAsWritten("");

/** A value on one line. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const pairs = Object.entries(value).map(([key, one]) => `${key}: ${inline(one)}`);
  return `{ ${pairs.join(", ")} }`;
}

const entries = (section: object, indent = "  ") =>
  Object.entries(section)
    .map(([key, value]) => `${indent}${/^\w+$/.test(key) ? key : `"${key}"`}: ${inline(value)}`)
    .join("\n");

const lines = (...keys: (keyof WrittenSettings)[]) =>
  keys.map((key) => `${key}: ${inline(usual[key])}`).join("\n");

const quests = QUEST_TYPES.map((type) => {
  const { rewards, ...rest } = usual.quests[type];
  const list = rewards.map((reward) => `      - ${inline(reward)}`).join("\n");
  return `  ${type}:\n${entries(rest, "    ")}\n    rewards:\n${list}`;
}).join("\n");

const milestones = Object.entries(usual.milestones)
  .map(([level, { packs, ...rest }]) => {
    const paid = Object.keys(packs).length > 0 ? { ...rest, packs } : rest;
    return `  ${level}:\n${entries(paid, "    ")}`;
  })
  .join("\n");

/** What the editor shows until an admin publishes a skyblock.yml. */
export const DEFAULT_FILE = `# The points that one block gives. A key is a block, a "*pattern" or a "#tag", and the last two
# need their quotes. A block takes its own line, or else the longest pattern that fits it, or else
# the smallest tag that holds it.
values:
${entries(usual.values)}
${lines("unlisted_value")}
# A cut block is worth this share of the whole one. A line above can lower that, but not raise it.
${lines("slab_share", "stairs_share", "wall_share", "fence_share")}

# Level L needs level_points × (L − 1) to the power of level_exponent.
${lines("max_level", "level_points", "level_exponent")}
# The side of the building zone at the first level and at the last. A zone never shrinks.
${lines("first_zone", "last_zone")}
# A faction's level follows from the sum of its islands' levels.
${lines("island_levels_per_faction_level", "max_faction_level")}

${lines("max_members", "invitation_seconds")}
# The least time between two islands that one player creates.
${lines("creation_wait_minutes")}
# The starter chest, with one slot for each line. A player gets it only once.
chest:
${entries(usual.chest)}

# Whether islands have a space in the Nether and in the End.
${lines("nether", "end")}
# A player who falls below this height is sent home.
${lines("void_y")}
# Whose characters the protection spares: nobody, admins or team.
${lines("spared")}

# The level that gives an island its anchors, and so its bridges.
${lines("anchor_level")}
# The width of the corridor in which a bridge is built. It is odd.
${lines("corridor_width")}
# The least width of a deck, and how far above or below its anchors it may run.
${lines("deck_width", "deck_reach")}
# The wait between two validations, and before a site that a neighbour cancelled can be reopened.
${lines("validation_wait_seconds", "reopen_wait_minutes")}

# The wait between two forced scans of an island, and between two saves that the bridge asks for.
${lines("scan_wait_seconds", "save_seconds")}

# A new length applies from the next season, or to this one if it began less than a day ago.
${lines("season_days")}
# How many hours before its end a season's end is announced.
${lines("season_warning_hours")}
# A faction gains bonus_percent more of its specialisation's products. The extra bonus is for every
# product and every faction, as during an event. Together they never go above the highest.
${lines("bonus_percent", "extra_bonus_percent", "max_bonus_percent")}
# The most bonus items that one player gains in a minute, and how often they go to the claim box.
${lines("bonus_per_minute", "bonus_pay_minutes")}
# The items that each specialisation makes more plentiful. An item belongs to only one.
products:
${entries(usual.products)}

# A player gets these coins once. While cash-outs are open, new accounts could turn them into the
# server's money, so they are withheld unless coins_with_cash_outs is true.
${lines("starting_coins", "coins_with_cash_outs")}

# A quest's credits follow its quantity, from the least at min to the most at max.
${lines("quests_per_day", "least_quest_credits", "most_quest_credits")}
# A quest draws a type, one of its targets, a quantity, and then each reward by its chance in
# percent. A reward is an item or a card pack. The pack "usual" is that of the first collection.
quests:
${quests}

# What an island can claim, once, on reaching each of these levels. For none, write milestones: {}.
milestones:
${milestones}

# How many players a ranking shows, and how often the rankings are counted.
${lines("ranking_size", "ranking_minutes")}
# What each ranking weighs in the overall one. The weights need not add up to 100.
ranking_weights:
${entries(usual.ranking_weights)}

# What the form that opens a war starts with.
${lines("war_minutes", "war_breaks_bridges")}

# What the game shows: factions and war in the sidebar, a player's own figures in the action bar.
${lines("sidebar", "action_bar")}

# The grid, in blocks. These three are frozen when the first island is made.
${lines("cell_side", "gap", "surface_y")}
`;
