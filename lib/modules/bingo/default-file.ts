const listed = (ids: string) =>
  ids
    .trim()
    .split(/\s+/)
    .map((id) => `      - ${id.startsWith("#") ? `"${id}"` : id}`)
    .join("\n");

const FIRST_DAY = `#logs #wool #saplings #boats #beds #fishes crafting_table furnace chest torch
  stone_axe sand gravel flint clay_ball glass coal copper_ingot iron_ingot bucket water_bucket shield
  bow arrow fishing_rod leather_boots apple bread wheat porkchop cooked_beef egg feather leather bone
  string rotten_flesh sugar_cane poppy dandelion red_mushroom book`;

const FURTHER = `diamond emerald gold_ingot lapis_lazuli redstone amethyst_shard quartz obsidian
  netherrack glowstone_dust blaze_rod magma_cream ender_pearl slime_ball spider_eye gunpowder tnt
  lava_bucket milk_bucket iron_pickaxe iron_helmet golden_sword golden_apple golden_carrot carrot
  pumpkin cookie cake compass clock lantern bookshelf bricks hay_block moss_block cactus kelp ink_sac
  honeycomb saddle`;

/** What applies until an admin publishes a bingo.yml. */
export const DEFAULT_FILE = `# What a grid is drawn from: items, or cards.
# An item is an id (diamond, my_pack:ruby, mmoitems:sword:flame) or a tag in quotes ("#logs").
# A pool of cards has "collections" or "cards" in place of "items".
pools:
  first_day:
    name: First day
    name_fr: Premier jour
    items:
${listed(FIRST_DAY)}
  expedition:
    name: Expedition
    name_fr: Expédition
    items:
${listed(FURTHER)}

# For an item that Classeur has no name for.
item_names: []
#  - { item: "my_pack:ruby", name: Ruby, name_fr: Rubis }

# Console commands that an admin can tick for a match. The bridge runs only those that its
# --allow-command list lets through. %players% selects the match's players; %round% and %match%
# are numbers.
scenarios:
  fresh_start:
    name: Healed and fed
    name_fr: Soignés et nourris
    round_start:
      - effect give %players% minecraft:instant_health 1 10 true
      - effect give %players% minecraft:saturation 1 20 true
  night_vision:
    name: Night vision
    name_fr: Vision nocturne
    round_start:
      - effect give %players% minecraft:night_vision infinite 0 true
    round_end:
      - effect clear %players% minecraft:night_vision

# Run in every match, before its scenarios. Classeur makes no backpacks: call your own plugins
# here. If a hook teleports the players, leave "Untouched terrain" unticked.
hooks:
  round_start: []
  round_end: []
`;
