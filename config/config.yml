# Classeur's settings. A key that is left out takes its default, which is the value shown here,
# except for the rewards and titles at the end.
# Text for players is MiniMessage ("<gold>Bravo") or uses & colour codes ("&6Bravo").

# The time zone in which days start and end, for boosters' sale dates and for objectives.
timezone: "Europe/Paris"

web:
  # The site's name.
  name: "Classeur"
  # false: visitors must sign in to see binders.
  public: true
  # true: allow sign-in links for offline-mode UUIDs. On such a server anyone can take a
  # player's name, and so get into that player's account.
  offline_login: false
  # FR or EN: the language of broadcasts and of Discord announcements.
  language: FR
  # The Minecraft address that the home page tells visitors to join.
  server_address: ""
  # Where to get players' faces, with {uuid} or {name} in it. Empty: they are drawn by the site.
  skin_url: ""
  # DARK or LIGHT. The editor's Branding section previews this, and uploads a logo and an icon.
  theme: DARK
  # The colour of buttons and links. Keep the quotes, or YAML reads it as a comment.
  # accent: "#3b82f6"
  # The home page's own text.
  # headline: "Collect the creatures of our world"
  # intro: "Every mob that you hunt may drop a pack."
  # Shown on the home page, in the menu and at the foot of every page.
  # links:
  #   - { label: Discord, url: "https://discord.gg/example" }

# The chance of each rarity in a pack, in %. They must sum to 100.
rarities:
  COMMON: { chance: 70 }
  RARE: { chance: 20 }
  EPIC: { chance: 8 }
  LEGENDARY: { chance: 2 }

draw:
  # What happens when a collection has no card of some rarity. RENORMALIZE shares that rarity's
  # chance among the others, in proportion. NEAREST gives it to the closest rarity, or to the more
  # common one on a tie.
  fallback: RENORMALIZE

# Which kills can drop a pack. Each collection's rate is in groups.yml.
drops:
  # The player must land the last blow, by hand or with a projectile.
  require_direct_player_damage: true
  # Names of worlds where nothing drops.
  disabled_worlds: []
  # Game modes in which nothing drops.
  disabled_gamemodes: [CREATIVE, SPECTATOR]
  # true: mobs from spawners drop nothing.
  exclude_spawner_mobs: false
  # true: a pack that drops goes to a free slot of the inventory. With none, it stays in the vault.
  to_inventory: false
  # The most packs that can drop for one player in an hour, to limit mob farms. 0: no limit.
  max_per_hour: 0

gui:
  collection:
    # The binder's layout: GRID, BINDER (one large card) or DOUBLE (two large cards).
    mode: GRID
    # How a card looks until it is found. HIDDEN masks it. INFO shows its text but not its picture.
    undiscovered_display: HIDDEN
    # true: a masked card still tells its rarity.
    unknown_show_rarity: false
    # true: in BINDER and DOUBLE, a card not found yet has a back in its rarity's colour. false: all
    # cards have the same back.
    big_card_back_by_rarity: true
    # BINDER and DOUBLE can each override the three keys above.
    binder: {}
    double: {}

# Recycling cards into dust. Classeur refuses values that would let players make endless packs or
# dust by buying and recycling.
dust:
  # Dust for each copy.
  recycle_value: { COMMON: 1, RARE: 5, EPIC: 15, LEGENDARY: 50 }
  # The chance, in %, that a copy also returns a pack of its collection.
  pack_chance: { COMMON: 25, RARE: 50, EPIC: 75, LEGENDARY: 100 }
  # A holo copy gives this many times the dust.
  holo_multiplier: 10
  # Replaces pack_chance for a holo copy.
  holo_pack_chance: 100

money:
  # false: dust is the only currency, and no page mentions money. Balances are kept.
  enabled: true
  # Lets players move money between the server and the site. The bridge needs --economy.
  economy:
    # NONE, ESSENTIALSX, or OTHER with the commands below.
    plugin: NONE
    # A top-up moves money from the server to the site. A cash-out moves it back.
    top_up: true
    cash_out: true
    # The smallest and the largest amount of one top-up or cash-out.
    min_amount: 1
    max_amount: 100000
    # The most that one player can move in each direction over 24 hours. 0: no limit.
    max_per_day: 0
    # The commands for OTHER. They can use %player% or %uuid%, and %amount%. "taken" and "given" are
    # words that appear in the plugin's reply only when "take" or "give" succeeds.
    other: { take: "", taken: "", give: "", given: "", balance: "" }

# A price of 0 means not for sale. Boosters are priced in boosters.yml.
shop:
  # The price in dust of a card that the player chooses.
  card_price: { COMMON: 10, RARE: 40, EPIC: 200, LEGENDARY: 800 }
  # A collection's pack, in dust.
  pack_price: 30
  # false: players can buy only the cards that they have already found.
  allow_undiscovered: true
  # The same prices in server money.
  money:
    card_price: { COMMON: 0, RARE: 0, EPIC: 0, LEGENDARY: 0 }
    pack_price: 0

market:
  # The share of a sale that the seller does not get, in %.
  tax_percent: 5
  # How long a listing or a buy order lasts.
  duration_hours: 48
  # How many listings and buy orders a player may have open at once. An auction counts as a listing.
  max_listings: 10
  max_orders: 5
  # How many times a minute one player can list, buy, order, sell to an order or send money.
  transactions_per_minute: 30
  # false: players cannot send each other money, or put dust or money in a trade.
  allow_transfers: true
  auctions:
    # The shortest and the longest time that a seller may choose.
    min_seconds: 300
    max_seconds: 604800
    # A late bid extends the auction, so that this much time is left. 0: never.
    extend_seconds: 60
    # How far above the current price a new bid must be, in %.
    min_raise_percent: 5

trade:
  # false: only cards can be traded, not packs or boosters.
  allow_packs: true
  # The time left to back out once both players have confirmed.
  countdown_seconds: 3
  # How long a trade waits for the other player.
  duration_hours: 72

leaderboards:
  # How often the rankings are worked out again.
  refresh_seconds: 300

# Showing a card in the game's chat, with /trigger classeur.show.
show:
  # How long a player must wait before showing a card again.
  cooldown_seconds: 30
  # How far away other players see the card, in blocks. 0: the whole server.
  radius: 0

# Console commands that carry titles into chat, with %player% or %uuid%. With LuckPerms:
#
#   wear: 'lp user %uuid% meta setsuffix 100 " %title%"'
#   remove: "lp user %uuid% meta removesuffix 100"
chat_titles:
  wear: ""
  remove: ""

# Every reward, here and in the other files, takes the same keys:
#
#   broadcast  true: announce it to the whole server.
#   message    One line, or a list of lines, sent to the player.
#   commands   Console commands, with %player% and %uuid%. A collection's rewards also have
#              %group% and %pack% (its pack's id). Classeur carries out "tcg givepack",
#              "givebooster", "givecard" and "givedust" itself, and sends the rest to the game.

# Rewards for reaching a percentage of a collection. A player gets each once for each collection.
milestones:
  25:
    message: "<green>Déjà un quart de la collection ! <gray>Récompense : <gold>1 paquet</gold>."
    commands: ["tcg givepack %player% %pack% 1"]
  50:
    message: "<green>La moitié du chemin est faite ! <gray>Récompense : <gold>2 paquets</gold>."
    commands: ["tcg givepack %player% %pack% 2"]
  75:
    message: "<green>Dernière ligne droite ! <gray>Récompense : <gold>3 paquets</gold>."
    commands: ["tcg givepack %player% %pack% 3"]
# true: players who are already past a milestone or a completion get its reward when they next join
# or sign in.
milestones_retroactive: true

# The reward for completing every collection. Events and secret cards are not needed.
binder_completion:
  # false: no such reward.
  enabled: true
  # true: players who had already completed the binder get the reward when they next join.
  retroactive: true
  broadcast: true
  message:
    - "<gold>Plus une seule pochette vide : votre classeur entre dans la légende !"
    - "<gray>Récompense : <gold>1 Booster Légende</gold>, <gold>1 000 poussières</gold> et <gold>1 balise</gold>."
  commands:
    - "tcg givebooster %player% booster_9 1"
    - "tcg givedust %player% 1000"
    - "give %player% beacon 1"

holo:
  # The chance, in %, that a drawn card is holo. Two decimals at most.
  chance: 1
  # The reward for finding every card of a collection in holo, once for each collection.
  completion:
    broadcast: true
    message:
      - "<aqua>✦ Toute une collection en cartes brillantes : éblouissant !"
      - "<gray>Récompense : <gold>2 Boosters Légende</gold> et <gold>2 000 poussières</gold>."
    commands:
      - "tcg givebooster %player% booster_9 2"
      - "tcg givedust %player% 2000"

# Titles that players unlock, then choose to wear.
#
#   name        The title as it is shown.
#   collection  The group whose progress counts. Left out: the whole binder.
#   percent     The progress that unlocks it.
#   holo        true: only holo cards count.
titles:
  apprenti_nature:
    name: "<green>Apprenti de la Nature"
    collection: nature
    percent: 50
  collectionneur_nature:
    name: "<green>Collectionneur de la Nature"
    collection: nature
    percent: 100
  apprenti_monstres:
    name: "<red>Apprenti des Monstres"
    collection: monstres
    percent: 50
  collectionneur_monstres:
    name: "<red>Collectionneur des Monstres"
    collection: monstres
    percent: 100
  apprenti_ocean:
    name: "<aqua>Apprenti de l'Océan"
    collection: ocean
    percent: 50
  collectionneur_ocean:
    name: "<aqua>Collectionneur de l'Océan"
    collection: ocean
    percent: 100
  apprenti_nether:
    name: "<gold>Apprenti du Nether"
    collection: nether
    percent: 50
  collectionneur_nether:
    name: "<gold>Collectionneur du Nether"
    collection: nether
    percent: 100
  apprenti_end:
    name: "<light_purple>Apprenti de l'End"
    collection: end
    percent: 50
  collectionneur_end:
    name: "<light_purple>Collectionneur de l'End"
    collection: end
    percent: 100
  maitre:
    name: "<gold><bold>Maître du Classeur"
    percent: 100
  chasseur_de_reflets:
    name: "<aqua>✦ Chasseur de reflets"
    percent: 10
    holo: true
  orfevre:
    name: "<light_purple>✦ Orfèvre du Classeur"
    percent: 50
    holo: true
  maitre_brillant:
    name: "<gradient:aqua:light_purple>✦ Maître du Classeur brillant</gradient>"
    percent: 100
    holo: true
