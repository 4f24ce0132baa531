# Boosters: packs of several cards, sold in the shop or given with "tcg givebooster".
#
#   name, description  Shown to players, in MiniMessage or with & colour codes.
#   cards              How many cards it holds, from 1 to 9.
#   collections        The groups it draws from. Left out: all of them, except events.
#   extra_cards        Ids of single cards added to the draw.
#   guaranteed_rarity  At least one card has this rarity or a better one.
#   rarities           Its own chances in %, which must sum to 100. Left out: those of config.yml.
#   price              In dust. 0: not sold for dust.
#   money_price        Optional: in server money. 0: not sold for money.
#   sale               First and last day in the shop: "MM-DD" (every year) or "YYYY-MM-DD".
#                      A booster that a player already has opens at any time.
#                      An event's own booster is sold only while the event runs.
#   show_sale_start    true: the shop announces the first day of its next sale.
#   drop_chance        An event's own booster: while the event runs, its mobs drop it 1 time in N.
#   material           Optional: the vanilla item that stands for it in game.
#   itemsadder         Optional: the ItemsAdder item that stands for it in game.

boosters:
  booster_3:
    name: "<blue>Booster Découverte"
    description: "<gray>Trois cartes, dont une rare ou mieux."
    cards: 3
    guaranteed_rarity: RARE
    price: 100

  booster_5:
    name: "<light_purple>Booster Prestige"
    description: "<gray>Cinq cartes, dont une épique ou mieux."
    cards: 5
    guaranteed_rarity: EPIC
    price: 250

  booster_9:
    name: "<gold>Booster Légende"
    description: "<gray>Neuf cartes, dont au moins une légendaire."
    cards: 9
    guaranteed_rarity: LEGENDARY
    price: 1200

  booster_outre_monde:
    name: "<dark_purple>Booster Outre-Monde"
    description:
      - "<gray>Quatre cartes du Nether et de l'End,"
      - "<gray>sans avoir à franchir le portail."
    cards: 4
    collections: [nether, end]
    rarities: { COMMON: 55, RARE: 28, EPIC: 13, LEGENDARY: 4 }
    price: 220

  booster_halloween:
    name: "<#ff8c1a>Booster d'Halloween"
    description:
      - "<gray>Des cartes ou un sort !"
      - "<gray>Trois frissons à déballer dans le noir."
    cards: 3
    collections: [halloween]
    extra_cards: [monstres_witch, monstres_spider, nature_bat]
    rarities: { COMMON: 58, RARE: 28, EPIC: 10, LEGENDARY: 4 }
    price: 120
    drop_chance: 100
