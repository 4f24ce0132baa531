# The config's texts in other languages. A player reads a text in their language if it is here, and
# otherwise as the other files write it. Those are in French, so only English is needed.
#
# Under a language (EN or FR) comes the name of a file, and then the same keys as in that file:
#
#   config      The texts of web, the titles' names and the rewards' messages.
#   groups      name, description and the rewards' messages.
#   cards       name and description.
#   boosters    name and description.
#   objectives  name and the reward's message.
#   messages    Any text that you changed in messages.yml. Its defaults are in both languages.
#
# This file stays on the site: it is never sent to a game server.

EN:
  config:
    milestones:
      25:
        message: "<green>A quarter of the collection already! <gray>Reward: <gold>1 pack</gold>."
      50:
        message: "<green>You are halfway there! <gray>Reward: <gold>2 packs</gold>."
      75:
        message: "<green>The home stretch! <gray>Reward: <gold>3 packs</gold>."

    binder_completion:
      message:
        - "<gold>Not one empty pocket left: your binder is the stuff of legend!"
        - "<gray>Reward: <gold>1 Legend Booster</gold>, <gold>1,000 dust</gold> and <gold>1 beacon</gold>."

    holo:
      completion:
        message:
          - "<aqua>✦ A whole collection in holo: dazzling!"
          - "<gray>Reward: <gold>2 Legend Boosters</gold> and <gold>2,000 dust</gold>."

    titles:
      apprenti_nature:
        name: "<green>Nature Apprentice"
      collectionneur_nature:
        name: "<green>Nature Collector"
      apprenti_monstres:
        name: "<red>Monster Apprentice"
      collectionneur_monstres:
        name: "<red>Monster Collector"
      apprenti_ocean:
        name: "<aqua>Ocean Apprentice"
      collectionneur_ocean:
        name: "<aqua>Ocean Collector"
      apprenti_nether:
        name: "<gold>Nether Apprentice"
      collectionneur_nether:
        name: "<gold>Nether Collector"
      apprenti_end:
        name: "<light_purple>End Apprentice"
      collectionneur_end:
        name: "<light_purple>End Collector"
      maitre:
        name: "<gold><bold>Master of the Binder"
      chasseur_de_reflets:
        name: "<aqua>✦ Shimmer Hunter"
      orfevre:
        name: "<light_purple>✦ Goldsmith of the Binder"
      maitre_brillant:
        name: "<gradient:aqua:light_purple>✦ Master of the Holo Binder</gradient>"

  groups:
    nature:
      name: "<green>Nature"
      description: "<gray>All that grazes, buzzes or haggles."
      completion:
        message:
          - "<green>From meadow to mountain top, you know everyone!"
          - "<gray>Reward: <gold>2 Prestige Boosters</gold> and <gold>16 emeralds</gold>."

    monstres:
      name: "<red>Monsters"
      description: "<gray>So many good reasons to sleep at night."
      completion:
        message:
          - "<red>From now on, the monsters check under their own beds."
          - "<gray>Reward: <gold>2 Prestige Boosters</gold> and <gold>1 Totem of Undying</gold>."

    ocean:
      name: "<aqua>Ocean"
      description: "<gray>From the reef to the deep, hold your breath."
      completion:
        message:
          - "<aqua>Nothing slips through your nets. You can breathe now!"
          - "<gray>Reward: <gold>1 Prestige Booster</gold> and <gold>1 Heart of the Sea</gold>."

    nether:
      name: "<gold>Nether"
      description: "<gray>A warm welcome, sometimes a little too warm."
      completion:
        message:
          - "<gold>To hell and back, without one singed card!"
          - "<gray>Reward: <gold>1 Otherworld Booster</gold> and <gold>200 dust</gold>."

    end:
      name: "<light_purple>End"
      description: "<gray>A few islands, one dragon, a lot of void."
      completion:
        message:
          - "<light_purple>You have been all round the end of the world!"
          - "<gray>Reward: <gold>1 Otherworld Booster</gold> and <gold>200 dust</gold>."

    halloween:
      name: "<#ff8c1a>Halloween"
      description: "<gray>These cards only come out in autumn."
      completion:
        message:
          - "<#ff8c1a>Your binder is officially haunted!"
          - "<gray>Reward: <gold>300 dust</gold> and <gold>16 pumpkin pies</gold>."

  boosters:
    booster_3:
      name: "<blue>Discovery Booster"
      description: "<gray>Three cards, one of them rare or better."

    booster_5:
      name: "<light_purple>Prestige Booster"
      description: "<gray>Five cards, one of them epic or better."

    booster_9:
      name: "<gold>Legend Booster"
      description: "<gray>Nine cards, at least one of them legendary."

    booster_outre_monde:
      name: "<dark_purple>Otherworld Booster"
      description:
        - "<gray>Four cards from the Nether and the End,"
        - "<gray>with no portal to step through."

    booster_halloween:
      name: "<#ff8c1a>Halloween Booster"
      description:
        - "<gray>Trick or cards!"
        - "<gray>Three shivers to unwrap in the dark."

  objectives:
    night_watch:
      name: "<red>Night Watch"
      reward:
        message: "<gray>Reward: <gold>1 Monsters pack</gold>."

    bag_of_bones:
      name: "<white>Bags of Bones"
      reward:
        message: "<gray>Reward: <gold>20 dust</gold>."

    fishing_trip:
      name: "<aqua>Big Game Fishing"
      reward:
        message: "<gray>Reward: <gold>1 Ocean pack</gold>."

    open_air:
      name: "<green>Open-Air Hunt"
      reward:
        message: "<gray>Reward: <gold>1 Nature pack</gold>."

    unwrapping:
      name: "<yellow>The Great Unwrapping"
      reward:
        message: "<gray>Reward: <gold>15 dust</gold>."

    new_face:
      name: "<yellow>A New Face"
      reward:
        message: "<gray>Reward: <gold>20 dust</gold>."

    dusting:
      name: "<yellow>A Little Dusting"
      reward:
        message: "<gray>Reward: <gold>15 dust</gold>."

    fair_deal:
      name: "<yellow>It's a Deal"
      reward:
        message: "<gray>Reward: <gold>10 dust</gold>."

    nether_expedition:
      name: "<gold>Nether Expedition"
      reward:
        message: "<gray>Reward: <gold>1 Nether pack</gold>."

    edge_of_the_void:
      name: "<light_purple>Edge of the Void"
      reward:
        message: "<gray>Reward: <gold>2 End packs</gold>."

    harvest:
      name: "<green>The Great Harvest"
      reward:
        message: "<gray>Reward: <gold>1 Discovery Booster</gold>."

    bestiary:
      name: "<red>Bestiary of Shadows"
      reward:
        message: "<gray>Reward: <gold>1 Discovery Booster</gold>."

    spring_cleaning:
      name: "<yellow>Spring Cleaning"
      reward:
        message: "<gray>Reward: <gold>100 dust</gold>."

  cards:
    nature_pig:
      name: "Pig"
      description:
        - "<gray>He would cross the world for a carrot."
        - "<gray>Especially one that hangs from a stick."

    nature_cow:
      name: "Cow"
      description:
        - "<gray>All the milk you like, at any hour."
        - "<gray>Kindly bring your own bucket."

    nature_sheep:
      name: "Sheep"
      description:
        - "<gray>Three blades of grass after shearing,"
        - "<gray>and he is dressed for winter again."

    nature_chicken:
      name: "Chicken"
      description:
        - "<gray>She cannot fly,"
        - "<gray>but she falls with a great deal of style."

    nature_rabbit:
      name: "Rabbit"
      description:
        - "<gray>Your garden? He has never set paw in it."
        - "<gray>And do stop counting the carrots."

    nature_horse:
      name: "Horse"
      description:
        - "<gray>He throws you in the dust five times,"
        - "<gray>then swears to be your friend for life."

    nature_donkey:
      name: "Donkey"
      description:
        - "<gray>Fifteen slots of luggage on his back,"
        - "<gray>and not one word of thanks."

    nature_mule:
      name: "Mule"
      description:
        - "<gray>Dad's good looks, Mum's boot space."
        - "<gray>The family tree ends here."

    nature_cat:
      name: "Cat"
      description:
        - "<gray>Oh, did you need that chest?"
        - "<gray>Too bad: he is sitting on it."

    nature_wolf:
      name: "Wolf"
      description:
        - "<gray>Yours for life, for a few bones."
        - "<gray>He knows just where to find more."

    nature_bat:
      name: "Bat"
      description:
        - "<gray>Drops nothing, bites nobody."
        - "<gray>Makes you jump as a public service."

    nature_bee:
      name: "Bee"
      description:
        - "<gray>Sweet as honey, until you touch"
        - "<gray>the hive without lighting a fire."

    nature_llama:
      name: "Llama"
      description:
        - "<gray>He has an opinion on everything,"
        - "<gray>and he is not afraid to spit it out."

    nature_frog:
      name: "Frog"
      description:
        - "<gray>She swallows a small magma cube"
        - "<gray>and hands you back a lamp."

    nature_tadpole:
      name: "Tadpole"
      description:
        - "<gray>A head, a tail and big plans."
        - "<gray>Its colour will depend on the weather."

    nature_villager:
      name: "Villager"
      description:
        - "<gray>Thirty emeralds for one book?"
        - "<gray>'Hmm.' That is his final offer."

    nature_fox:
      name: "Fox"
      description:
        - "<gray>He sleeps by day and shops by night."
        - "<gray>By the way, where is your sword?"

    nature_goat:
      name: "Goat"
      description:
        - "<gray>Do admire the view from the very edge."
        - "<gray>She is only taking a run-up."

    nature_parrot:
      name: "Parrot"
      description:
        - "<gray>He does a perfect creeper impression,"
        - "<gray>preferably right in your ear."

    nature_ocelot:
      name: "Ocelot"
      description:
        - "<gray>Yes to the fish, no to the collar."
        - "<gray>Let's just be friends."

    nature_camel:
      name: "Camel"
      description:
        - "<gray>Two seats and a splendid view."
        - "<gray>Departs when he deigns to stand up."

    nature_armadillo:
      name: "Armadillo"
      description:
        - "<gray>One method for every problem:"
        - "<gray>curl up in a ball and wait."

    nature_polar_bear:
      name: "Polar Bear"
      description:
        - "<gray>Yes, the cub is adorable."
        - "<gray>No, you do not run fast enough."

    nature_wandering_trader:
      name: "Wandering Trader"
      description:
        - "<gray>He has crossed the whole world"
        - "<gray>to sell you a fern."

    nature_trader_llama:
      name: "Trader Llama"
      description:
        - "<gray>Always dressed to the nines,"
        - "<gray>and often at the end of his tether."

    nature_snow_golem:
      name: "Snow Golem"
      description:
        - "<gray>No damage, all courage."
        - "<gray>Declines any posting to the desert."

    nature_panda:
      name: "Panda"
      description:
        - "<gray>Bamboo, roll, nap, sneeze."
        - "<gray>Another exhausting day."

    nature_mooshroom:
      name: "Mooshroom"
      description:
        - "<gray>The only cow that serves soup."
        - "<gray>Bring a bowl, and leave the shears."

    nature_iron_golem:
      name: "Iron Golem"
      description:
        - "<gray>Poppies for the children,"
        - "<gray>flying lessons for the zombies."

    nature_allay:
      name: "Allay"
      description:
        - "<gray>Trust it with one item, just one,"
        - "<gray>and it will fetch all the others."

    nature_copper_golem:
      name: "Copper Golem"
      description:
        - "<gray>He tidies your chests without a grumble."
        - "<gray>Wax him, or he will end up a statue."

    nature_skeleton_horse:
      name: "Skeleton Horse"
      description:
        - "<gray>Alone in the storm, looking harmless..."
        - "<gray>Come closer: his riders are on their way."

    nature_sniffer:
      name: "Sniffer"
      description:
        - "<gray>Back from the dawn of time"
        - "<gray>with one thing in mind: gardening."

    nature_pink_sheep:
      name: "Pink Sheep"
      description:
        - "<gray>No, it is not dye."
        - "<gray>He was born this way, and he knows it."

    nature_rainbow_sheep:
      name: "Rainbow Sheep"
      description:
        - "<gray>Ever since they named him jeb_,"
        - "<gray>he has been showing all his true colours."

    monstres_zombie:
      name: "Zombie"
      description:
        - "<gray>He always knocks before coming in."
        - "<gray>Until the door gives way."

    monstres_skeleton:
      name: "Skeleton"
      description:
        - "<gray>No eyes, no muscles,"
        - "<gray>and still a better shot than you."

    monstres_creeper:
      name: "Creeper"
      description:
        - "<gray>A great lover of architecture,"
        - "<gray>he simply must see yours up close."

    monstres_spider:
      name: "Spider"
      description:
        - "<gray>Charming at noon, vile at midnight."
        - "<gray>She finds your wall very funny."

    monstres_slime:
      name: "Slime"
      description:
        - "<gray>One big problem which, handled well,"
        - "<gray>becomes lots of little problems."

    monstres_silverfish:
      name: "Silverfish"
      description:
        - "<gray>One unlucky swing of the pickaxe,"
        - "<gray>and the whole family leaves the walls."

    monstres_husk:
      name: "Husk"
      description:
        - "<gray>The sun does not bother him at all."
        - "<gray>His hugs work up quite an appetite."

    monstres_zombie_villager:
      name: "Zombie Villager"
      description:
        - "<gray>One potion, one golden apple,"
        - "<gray>and you get mates' rates for life."

    monstres_cave_spider:
      name: "Cave Spider"
      description:
        - "<gray>Small enough to get in anywhere,"
        - "<gray>toxic enough to be remembered."

    monstres_stray:
      name: "Stray"
      description:
        - "<gray>One arrow, and you slow right down."
        - "<gray>He hates it when guests rush off."

    monstres_witch:
      name: "Witch"
      description:
        - "<gray>She keeps the good potions to herself"
        - "<gray>and gladly shares the rest."

    monstres_enderman:
      name: "Enderman"
      description:
        - "<gray>Three blocks tall and painfully shy."
        - "<gray>Better look at your shoes."

    monstres_phantom:
      name: "Phantom"
      description:
        - "<gray>Three nights without sleep?"
        - "<gray>He is dropping by to have a word."

    monstres_pillager:
      name: "Pillager"
      description:
        - "<gray>He tours villages with a group,"
        - "<gray>and never leaves without souvenirs."

    monstres_vex:
      name: "Vex"
      description:
        - "<gray>Small, armed, bad-tempered,"
        - "<gray>and not at all concerned with walls."

    monstres_vindicator:
      name: "Vindicator"
      description:
        - "<gray>Arms folded, he seems ready to talk."
        - "<gray>Whatever you do, don't call him Johnny."

    monstres_evoker:
      name: "Evoker"
      description:
        - "<gray>Up go his arms, and the ground bites."
        - "<gray>His totem? He forgets to use it."

    monstres_ravager:
      name: "Ravager"
      description:
        - "<gray>He ploughs fields free of charge,"
        - "<gray>crops and farmer included."

    monstres_breeze:
      name: "Breeze"
      description:
        - "<gray>He is full of hot air,"
        - "<gray>and returns your arrows unopened."

    monstres_creaking:
      name: "Creaking"
      description:
        - "<gray>Red light, green light!"
        - "<gray>You should not have turned your back."

    monstres_warden:
      name: "Warden"
      description:
        - "<gray>He did not see you. He sees nothing."
        - "<gray>But he did hear that little step."

    monstres_charged_creeper:
      name: "Charged Creeper"
      description:
        - "<gray>Ever since he felt that spark,"
        - "<gray>his neighbours keep losing their heads."

    monstres_chicken_jockey:
      name: "Chicken Jockey"
      description:
        - "<gray>A baby zombie on a feathered steed."
        - "<gray>It is funny for the first three seconds."

    ocean_cod:
      name: "Cod"
      description:
        - "<gray>She follows the school, no questions asked."
        - "<gray>Cats speak very highly of her."

    ocean_salmon:
      name: "Salmon"
      description:
        - "<gray>A whole life against the current,"
        - "<gray>only to end up in a smoker."

    ocean_squid:
      name: "Squid"
      description:
        - "<gray>Eight arms, ink to spare,"
        - "<gray>and still no sign of that novel."

    ocean_tropical_fish:
      name: "Tropical Fish"
      description:
        - "<gray>Thousands of outfits to choose from,"
        - "<gray>and the catwalk is a bucket."

    ocean_drowned:
      name: "Drowned"
      description:
        - "<gray>He sank, and he got used to it."
        - "<gray>His trident invites you to do the same."

    ocean_pufferfish:
      name: "Pufferfish"
      description:
        - "<gray>Full of himself, and rather prickly."
        - "<gray>Not advised as a starter or a main."

    ocean_glow_squid:
      name: "Glow Squid"
      description:
        - "<gray>The night light of sunken caves."
        - "<gray>Even her signs are brilliant."

    ocean_turtle:
      name: "Turtle"
      description:
        - "<gray>She lays her eggs on her home beach."
        - "<gray>Do watch where you step."

    ocean_dolphin:
      name: "Dolphin"
      description:
        - "<gray>One raw fish for one treasure:"
        - "<gray>the cheapest guide on the seven seas."

    ocean_axolotl:
      name: "Axolotl"
      description:
        - "<gray>An angel's smile, an ogre's appetite."
        - "<gray>If things go badly, he plays dead."

    ocean_guardian:
      name: "Guardian"
      description:
        - "<gray>He has his eye on you."
        - "<gray>And that eye shoots beams."

    ocean_elder_guardian:
      name: "Elder Guardian"
      description:
        - "<gray>He only has to show his face,"
        - "<gray>and your pickaxe takes five minutes off."

    ocean_blue_axolotl:
      name: "Blue Axolotl"
      description:
        - "<gray>One birth in twelve hundred."
        - "<gray>We have lost count of the buckets of fish."

    nether_zombified_piglin:
      name: "Zombified Piglin"
      description:
        - "<gray>A peaceful neighbour, really."
        - "<gray>Bump into him to meet the others."

    nether_piglin:
      name: "Piglin"
      description:
        - "<gray>He judges people by their gold boots,"
        - "<gray>and gives change in gravel."

    nether_magma_cube:
      name: "Magma Cube"
      description:
        - "<gray>Half spring, half furnace."
        - "<gray>It bounces back from every setback."

    nether_strider:
      name: "Strider"
      description:
        - "<gray>Come on in, the lava's lovely!"
        - "<gray>It is on the shore that he shivers."

    nether_hoglin:
      name: "Hoglin"
      description:
        - "<gray>A mountain of angry ham,"
        - "<gray>terrified of a warped mushroom."

    nether_blaze:
      name: "Blaze"
      description:
        - "<gray>All fired up,"
        - "<gray>until the first snowball."

    nether_ghast:
      name: "Ghast"
      description:
        - "<gray>It weeps, it wails, it opens fire."
        - "<gray>Please return to sender."

    nether_wither_skeleton:
      name: "Wither Skeleton"
      description:
        - "<gray>Coal and bones? Take all you like."
        - "<gray>But he is very attached to his skull."

    nether_piglin_brute:
      name: "Piglin Brute"
      description:
        - "<gray>Gold cannot buy him."
        - "<gray>His axe is already made of it."

    nether_zoglin:
      name: "Zoglin"
      description:
        - "<gray>Fifteen seconds away from the Nether,"
        - "<gray>and he is angry with the whole world."

    nether_happy_ghast:
      name: "Happy Ghast"
      description:
        - "<gray>All it took was a little water and love."
        - "<gray>Now boarding: four seats."

    nether_wither:
      name: "Wither"
      description:
        - "<gray>Three heads, and none for diplomacy."
        - "<gray>To think you put him together yourself."

    end_enderman:
      name: "Thieving Enderman"
      description:
        - "<gray>That block was missing from his collection."
        - "<gray>Now it is missing from your wall."

    end_endermite:
      name: "Endermite"
      description:
        - "<gray>A stowaway in ender pearls."
        - "<gray>Endermen cannot stand her."

    end_shulker:
      name: "Shulker"
      description:
        - "<gray>He seldom comes out of his shell,"
        - "<gray>but his visitors find him uplifting."

    end_end_crystal:
      name: "End Crystal"
      description:
        - "<gray>The dragon's private nurse."
        - "<gray>Fragile: break from a long way off."

    end_elytra:
      name: "Elytra"
      description:
        - "<gray>The sky is yours at last."
        - "<gray>So are the cliffs, and very quickly."

    end_ender_dragon:
      name: "Ender Dragon"
      description:
        - "<gray>The last obstacle before the credits."
        - "<gray>Fears heroes, and their beds even more."

    end_dragon_egg:
      name: "Dragon Egg"
      description:
        - "<gray>It will never hatch,"
        - "<gray>but it already slips through your fingers."

    halloween_jack_o_lantern:
      name: "Jack o'Lantern"
      description:
        - "<gray>Completely empty-headed,"
        - "<gray>and yet remarkably bright."

    halloween_pumpkin_zombie:
      name: "Pumpkin Zombie"
      description:
        - "<gray>He dressed up to look scary."
        - "<gray>Nobody had the heart to tell him."

    halloween_black_cat:
      name: "Black Cat"
      description:
        - "<gray>He brings bad luck, and that is a fact:"
        - "<gray>just ask the creepers."

    halloween_scarecrow:
      name: "Scarecrow"
      description:
        - "<gray>He has never moved from his field."
        - "<gray>But yesterday, he faced the other way."

    halloween_witch_cauldron:
      name: "Witch's Cauldron"
      description:
        - "<gray>Soup of the day: spider eye."
        - "<gray>When it stares back, it is ready."

    halloween_vampire_bat:
      name: "Vampire Bat"
      description:
        - "<gray>She only dropped in for a quick bite."
        - "<gray>She can be a pain in the neck."

    halloween_zombie_horse:
      name: "Zombie Horse"
      description:
        - "<gray>A little green, a little glassy-eyed,"
        - "<gray>but never dead tired."

    halloween_headless_horseman:
      name: "Headless Horseman"
      description:
        - "<gray>Every autumn he gallops off,"
        - "<gray>determined to get ahead."
