import { SKYBLOCK_FILE, type SkyblockSettings } from "./file";

const usual = SKYBLOCK_FILE.read("");

type Plain = Exclude<keyof SkyblockSettings, "values" | "chest">;
const lines = (...keys: Plain[]) => keys.map((key) => `${key}: ${usual[key]}`).join("\n");

const entries = (section: Record<string, number>) =>
  Object.entries(section)
    .map(([key, value]) => `  ${/^\w+$/.test(key) ? key : `"${key}"`}: ${value}`)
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
season_warning_hours: [${usual.season_warning_hours.join(", ")}]
# What the form that opens a war starts with.
${lines("war_minutes", "war_breaks_bridges")}

# The grid, in blocks. These three are frozen when the first island is made.
${lines("cell_side", "gap", "surface_y")}
`;
