/** What each of the game's entity tags holds, in the notation that `vanilla-tags.ts` explains. */
export const ENTITY_TAG_RULES = {
  // Families.
  aquatic: `turtle axolotl {elder_,}guardian cod pufferfish salmon tropical_fish dolphin
    {glow_,}squid tadpole {zombie_,}nautilus`,
  arthropod: "bee endermite silverfish {cave_,}spider",
  illager: "evoker illusioner pillager vindicator",
  raiders: "#illager ravager witch",
  skeletons: "{wither_,}skeleton stray skeleton_horse bogged parched",
  undead: "#skeletons #zombies wither phantom",
  zombies: "zombie zombie_* zombified_piglin zoglin drowned {camel_,}husk",

  // What hurts a mob, and what does not.
  burn_in_daylight: "{wither_,}skeleton stray bogged zombie zombie_* drowned phantom",
  can_breathe_under_water: "#undead #aquatic -dolphin frog armor_stand copper_golem",
  deflects_projectiles: "breeze",
  fall_damage_immune: `*_golem shulker allay bat bee blaze breeze cat chicken {happy_,}ghast
    magma_cube ocelot parrot phantom wither`,
  freeze_hurts_extra_types: "blaze magma_cube strider",
  freeze_immune_entity_types: "polar_bear snow_golem stray wither",
  ignores_poison_and_regen: "#undead",
  immune_to_infested: "silverfish",
  immune_to_oozing: "slime",
  inverted_healing_and_harm: "#undead",
  not_affected_by_geysers: "ender_dragon",
  powder_snow_walkable_mobs: "endermite fox rabbit silverfish",
  sensitive_to_bane_of_arthropods: "#arthropod",
  sensitive_to_impaling: "#aquatic",
  sensitive_to_smite: "#undead",

  // How mobs get on with each other.
  accepts_iron_golem_gift: "copper_golem",
  axolotl_always_hostiles: "drowned {elder_,}guardian",
  axolotl_hunt_targets: "cod pufferfish salmon tropical_fish {glow_,}squid tadpole",
  beehive_inhabitors: "bee",
  candidate_for_iron_golem_gift: "#accepts_iron_golem_gift villager",
  followable_friendly_mobs: `armadillo bee camel cat chicken cow donkey fox goat happy_ghast
    {skeleton_,}horse llama mule ocelot panda parrot pig polar_bear rabbit sheep sniffer strider
    villager wolf`,
  frog_food: "magma_cube slime",
  illager_friends: "#illager",
  nautilus_hostiles: "pufferfish",
  no_anger_from_wind_charge: "bogged breeze husk skeleton slime {cave_,}spider stray zombie",
  not_scary_for_pufferfish: "#aquatic -axolotl sulfur_cube",
  wither_friends: "#undead",

  // Riding and equipment.
  can_equip_harness: "happy_ghast",
  can_equip_saddle: "*horse donkey mule pig strider camel* *nautilus",
  can_float_while_ridden: "{zombie_,}horse donkey mule camel*",
  can_turn_in_boats: "breeze",
  can_wear_horse_armor: "{zombie_,}horse",
  can_wear_nautilus_armor: "*nautilus",
  cannot_be_age_locked: "*_horse villager",
  cannot_be_dismounted_by_item_usage: "interaction",
  cannot_be_pushed_onto_boats: "#aquatic -{turtle,axolotl,guardian} player creaking sulfur_cube",
  dismounts_underwater: `camel chicken donkey happy_ghast {zombie_,}horse {trader_,}llama mule pig
    ravager spider strider`,
  non_controlling_rider: "slime *_cube",

  // Entities that are not mobs.
  arrows: "*arrow",
  boat: "*_{boat,raft} -*_chest_*",
  impact_projectiles:
    "#arrows *fireball *wind_charge egg firework_rocket snowball trident wither_skull",
  redirectable_projectile: "fireball *wind_charge",
};
