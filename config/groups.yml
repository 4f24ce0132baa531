# The collections, in binder order. Each has a one-card pack whose id is <group>_pack.
#
#   name, description    Shown to players, in MiniMessage or with & colour codes.
#   icon                 The vanilla item that stands for the collection.
#   backdrop             The scenery of its cards: meadow, night, ocean, nether, end or halloween.
#   package_drop_chance  A kill drops the pack 1 time in N. 0: never.
#   environments         Where it drops: NORMAL, NETHER, THE_END. Left out: everywhere.
#   mobs                 Mobs that drop it, besides the "entity" of each of its cards.
#   shop_price           Optional: the pack's price in dust, in place of shop.pack_price.
#   event                true: no pack, nothing in the shop, not needed to complete the binder.
#                        Its cards come from the boosters that name it.
#   active               An event's first and last day: "MM-DD" (every year) or "YYYY-MM-DD".
#                        Players see nothing of it before. Afterwards, it is a past event.
#   milestones           Optional: replaces the milestones of config.yml. {}: none.
#   completion           The reward for finding every card, given once. See config.yml for its keys.

groups:
  nature:
    name: "<green>Nature"
    description: "<gray>Tout ce qui broute, butine ou marchande."
    icon: GRASS_BLOCK
    backdrop: meadow
    package_drop_chance: 20
    completion:
      broadcast: true
      message:
        - "<green>Des prés aux sommets, vous connaissez tout le monde !"
        - "<gray>Récompense : <gold>2 Boosters Prestige</gold> et <gold>16 émeraudes</gold>."
      commands:
        - "tcg givebooster %player% booster_5 2"
        - "give %player% emerald 16"

  monstres:
    name: "<red>Monstres"
    description: "<gray>Autant de bonnes raisons de dormir la nuit."
    icon: CREEPER_HEAD
    backdrop: night
    package_drop_chance: 25
    environments: [NORMAL, NETHER]
    mobs: [BOGGED]
    completion:
      broadcast: true
      message:
        - "<red>Désormais, ce sont les monstres qui regardent sous leur lit."
        - "<gray>Récompense : <gold>2 Boosters Prestige</gold> et <gold>1 totem d'immortalité</gold>."
      commands:
        - "tcg givebooster %player% booster_5 2"
        - "give %player% totem_of_undying 1"

  ocean:
    name: "<aqua>Océan"
    description: "<gray>Du récif aux abysses, retenez votre souffle."
    icon: HEART_OF_THE_SEA
    backdrop: ocean
    package_drop_chance: 20
    completion:
      broadcast: true
      message:
        - "<aqua>Plus rien n'échappe à vos filets. Vous pouvez respirer !"
        - "<gray>Récompense : <gold>1 Booster Prestige</gold> et <gold>1 cœur de la mer</gold>."
      commands:
        - "tcg givebooster %player% booster_5 1"
        - "give %player% heart_of_the_sea 1"

  nether:
    name: "<gold>Nether"
    description: "<gray>Un accueil chaleureux, parfois un peu trop."
    icon: NETHERRACK
    backdrop: nether
    package_drop_chance: 25
    environments: [NETHER]
    completion:
      broadcast: true
      message:
        - "<gold>Vous revenez de l'enfer sans une carte roussie !"
        - "<gray>Récompense : <gold>1 Booster Outre-Monde</gold> et <gold>200 poussières</gold>."
      commands:
        - "tcg givebooster %player% booster_outre_monde 1"
        - "tcg givedust %player% 200"

  end:
    name: "<light_purple>End"
    description: "<gray>Quelques îles, un dragon, beaucoup de vide."
    icon: ENDER_EYE
    backdrop: end
    package_drop_chance: 40
    environments: [THE_END]
    completion:
      broadcast: true
      message:
        - "<light_purple>Vous avez fait le tour du bout du monde !"
        - "<gray>Récompense : <gold>1 Booster Outre-Monde</gold> et <gold>200 poussières</gold>."
      commands:
        - "tcg givebooster %player% booster_outre_monde 1"
        - "tcg givedust %player% 200"

  halloween:
    name: "<#ff8c1a>Halloween"
    description: "<gray>Ces cartes ne sortent qu'à l'automne."
    icon: JACK_O_LANTERN
    backdrop: halloween
    event: true
    active: { from: "10-15", until: "11-05" }
    mobs: [WITCH, ZOMBIE, SPIDER, BAT]
    package_drop_chance: 0
    milestones: {}
    completion:
      broadcast: true
      message:
        - "<#ff8c1a>Votre classeur est officiellement hanté !"
        - "<gray>Récompense : <gold>300 poussières</gold> et <gold>16 tartes à la citrouille</gold>."
      commands:
        - "tcg givedust %player% 300"
        - "give %player% pumpkin_pie 16"
