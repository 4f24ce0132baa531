import { GOODS_FILE } from "./file";

const usual = GOODS_FILE.read("");

/** What the editor shows until an admin publishes a goods.yml. */
export const DEFAULT_FILE = `# How long a listing of goods lasts. The tax and the number of listings are in config.yml.
listing_hours: ${usual.listing_hours}
# The currency of a price that is typed in the game: money or dust. It is dust while money is off.
currency: ${usual.currency}

# How many inventory slots one player's goods may fill. Only a deposit is refused for room.
vault_slots: ${usual.vault_slots}
# How much one player may deposit in 24 hours, of items that the site has never seen.
daily_kilobytes: ${usual.daily_kilobytes}
# The largest stack, and how many containers may be inside one another.
max_kilobytes: ${usual.max_kilobytes}
max_nesting: ${usual.max_nesting}

# The least time between two saves of the world. Deposits and claims wait for the next one.
save_seconds: ${usual.save_seconds}

# Items and "#tags" that cannot be deposited or sold, even inside a container.
banned:
${usual.banned.map((id) => `  - ${id}`).join("\n")}
`;
