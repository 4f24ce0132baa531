# The cards. Players' copies are stored under the card's id. To change an id, use the site's editor,
# which moves the copies to the new id.
#
#   group        Its collection, from groups.yml ("collection" works too).
#   number       Its place in the binder. Left out: the next one.
#   name         Shown to players, in MiniMessage or with & colour codes, like all text.
#   rarity       COMMON, RARE, EPIC or LEGENDARY.
#   entity       The mob it shows. Gives the portrait, and makes that mob drop the group's pack.
#   portrait     A picture from art/portraits, in place of the entity's.
#   secret       true: hidden until found, and never counted in a total.
#   description  Lines of text. About 45 characters fit on each.
#   material     Optional: the vanilla item that stands for it in game.
#   itemsadder   Optional: the ItemsAdder item that stands for it in game.

cards:
  # --- Nature ---

  nature_pig:
    group: nature
    number: 1
    name: "Cochon"
    rarity: COMMON
    entity: PIG
    description:
      - "<gray>Il irait au bout du monde pour une carotte."
      - "<gray>Surtout pendue à un bâton."

  nature_cow:
    group: nature
    number: 2
    name: "Vache"
    rarity: COMMON
    entity: COW
    description:
      - "<gray>Du lait à volonté, sans horaires."
      - "<gray>Merci d'apporter votre seau."

  nature_sheep:
    group: nature
    number: 3
    name: "Mouton"
    rarity: COMMON
    entity: SHEEP
    description:
      - "<gray>Trois brins d'herbe après la tonte,"
      - "<gray>et le voilà rhabillé pour l'hiver."

  nature_chicken:
    group: nature
    number: 4
    name: "Poule"
    rarity: COMMON
    entity: CHICKEN
    description:
      - "<gray>Elle ne sait pas voler,"
      - "<gray>mais elle tombe avec beaucoup de style."

  nature_rabbit:
    group: nature
    number: 5
    name: "Lapin"
    rarity: COMMON
    entity: RABBIT
    description:
      - "<gray>Votre potager ? Il n'y a jamais mis la patte."
      - "<gray>Et cessez de compter les carottes."

  nature_horse:
    group: nature
    number: 6
    name: "Cheval"
    rarity: COMMON
    entity: HORSE
    description:
      - "<gray>Il vous jette cinq fois dans la poussière,"
      - "<gray>puis vous jure une amitié éternelle."

  nature_donkey:
    group: nature
    number: 7
    name: "Âne"
    rarity: COMMON
    entity: DONKEY
    description:
      - "<gray>Quinze cases de bagages sur le dos,"
      - "<gray>et personne pour lui dire merci."

  nature_mule:
    group: nature
    number: 8
    name: "Mule"
    rarity: COMMON
    entity: MULE
    description:
      - "<gray>L'allure de papa, le coffre de maman."
      - "<gray>La lignée s'arrête là."

  nature_cat:
    group: nature
    number: 9
    name: "Chat"
    rarity: COMMON
    entity: CAT
    description:
      - "<gray>Vous aviez besoin de ce coffre ?"
      - "<gray>Dommage, il est assis dessus."

  nature_wolf:
    group: nature
    number: 10
    name: "Loup"
    rarity: COMMON
    entity: WOLF
    description:
      - "<gray>Fidèle à vie pour quelques os."
      - "<gray>Il sait très bien où en trouver d'autres."

  nature_bat:
    group: nature
    number: 11
    name: "Chauve-souris"
    rarity: COMMON
    entity: BAT
    description:
      - "<gray>Ne donne rien, ne mord personne."
      - "<gray>Vous fait sursauter à titre bénévole."

  nature_bee:
    group: nature
    number: 12
    name: "Abeille"
    rarity: COMMON
    entity: BEE
    description:
      - "<gray>Tout miel, jusqu'à ce qu'on touche"
      - "<gray>à la ruche sans avoir fait de feu."

  nature_llama:
    group: nature
    number: 13
    name: "Lama"
    rarity: COMMON
    entity: LLAMA
    description:
      - "<gray>Il a un avis sur tout,"
      - "<gray>et il vous le crache au visage."

  nature_frog:
    group: nature
    number: 14
    name: "Grenouille"
    rarity: COMMON
    entity: FROG
    description:
      - "<gray>Elle gobe un petit cube de magma"
      - "<gray>et vous rend un luminaire."

  nature_tadpole:
    group: nature
    number: 15
    name: "Têtard"
    rarity: COMMON
    entity: TADPOLE
    description:
      - "<gray>Une tête, une queue, de grands projets."
      - "<gray>Sa couleur dépendra de la météo locale."

  nature_villager:
    group: nature
    number: 16
    name: "Villageois"
    rarity: COMMON
    entity: VILLAGER
    description:
      - "<gray>Trente émeraudes pour un livre ?"
      - "<gray>« Hmm. » C'est son dernier mot."

  nature_fox:
    group: nature
    number: 17
    name: "Renard"
    rarity: RARE
    entity: FOX
    description:
      - "<gray>Il dort le jour et se sert la nuit."
      - "<gray>Au fait, où est passée votre épée ?"

  nature_goat:
    group: nature
    number: 18
    name: "Chèvre"
    rarity: RARE
    entity: GOAT
    description:
      - "<gray>Admirez donc la vue, au bord du vide."
      - "<gray>Elle prend juste un peu d'élan."

  nature_parrot:
    group: nature
    number: 19
    name: "Perroquet"
    rarity: RARE
    entity: PARROT
    description:
      - "<gray>Il imite le creeper à la perfection,"
      - "<gray>de préférence dans votre oreille."

  nature_ocelot:
    group: nature
    number: 20
    name: "Ocelot"
    rarity: RARE
    entity: OCELOT
    description:
      - "<gray>Il accepte le poisson, pas le collier."
      - "<gray>Restons bons amis."

  nature_camel:
    group: nature
    number: 21
    name: "Dromadaire"
    rarity: RARE
    entity: CAMEL
    description:
      - "<gray>Deux places, vue imprenable."
      - "<gray>Départ dès qu'il daignera se lever."

  nature_armadillo:
    group: nature
    number: 22
    name: "Tatou"
    rarity: RARE
    entity: ARMADILLO
    description:
      - "<gray>Face aux problèmes, une seule méthode :"
      - "<gray>se mettre en boule et attendre."

  nature_polar_bear:
    group: nature
    number: 23
    name: "Ours polaire"
    rarity: RARE
    entity: POLAR_BEAR
    description:
      - "<gray>Oui, l'ourson est adorable."
      - "<gray>Non, vous ne courez pas assez vite."

  nature_wandering_trader:
    group: nature
    number: 24
    name: "Marchand ambulant"
    rarity: RARE
    entity: WANDERING_TRADER
    description:
      - "<gray>Il a traversé le monde entier"
      - "<gray>pour vous vendre une fougère."

  nature_trader_llama:
    group: nature
    number: 25
    name: "Lama de marchand"
    rarity: RARE
    entity: TRADER_LLAMA
    description:
      - "<gray>Toujours tiré à quatre épingles,"
      - "<gray>rarement encore au bout de sa laisse."

  nature_snow_golem:
    group: nature
    number: 26
    name: "Golem de neige"
    rarity: RARE
    entity: SNOW_GOLEM
    description:
      - "<gray>Zéro dégât, cent pour cent de bravoure."
      - "<gray>Refuse toute mutation dans le désert."

  nature_panda:
    group: nature
    number: 27
    name: "Panda"
    rarity: EPIC
    entity: PANDA
    description:
      - "<gray>Bambou, roulade, sieste, éternuement."
      - "<gray>Encore une journée harassante."

  nature_mooshroom:
    group: nature
    number: 28
    name: "Champimeuh"
    rarity: EPIC
    entity: MOOSHROOM
    description:
      - "<gray>La seule vache qui serve la soupe."
      - "<gray>Prévoyez un bol, oubliez les cisailles."

  nature_iron_golem:
    group: nature
    number: 29
    name: "Golem de fer"
    rarity: EPIC
    entity: IRON_GOLEM
    description:
      - "<gray>Des coquelicots pour les enfants,"
      - "<gray>un baptême de l'air pour les zombies."

  nature_allay:
    group: nature
    number: 30
    name: "Allay"
    rarity: EPIC
    entity: ALLAY
    description:
      - "<gray>Confiez-lui un objet, un seul :"
      - "<gray>il ramassera tous ses semblables."

  nature_copper_golem:
    group: nature
    number: 31
    name: "Golem de cuivre"
    rarity: EPIC
    entity: COPPER_GOLEM
    description:
      - "<gray>Il range vos coffres sans se plaindre."
      - "<gray>Cirez-le, ou il finira en statue."

  nature_skeleton_horse:
    group: nature
    number: 32
    name: "Cheval-squelette"
    rarity: EPIC
    entity: SKELETON_HORSE
    description:
      - "<gray>Seul sous l'orage, l'air inoffensif..."
      - "<gray>Approchez, ses cavaliers arrivent."

  nature_sniffer:
    group: nature
    number: 33
    name: "Renifleur"
    rarity: LEGENDARY
    entity: SNIFFER
    description:
      - "<gray>Revenu du fond des âges"
      - "<gray>avec une seule idée : jardiner."

  nature_pink_sheep:
    group: nature
    number: 34
    name: "Mouton rose"
    rarity: LEGENDARY
    portrait: pink_sheep
    description:
      - "<gray>Non, ce n'est pas une teinture."
      - "<gray>Il est né comme ça, et il le sait."

  nature_rainbow_sheep:
    group: nature
    number: 35
    name: "Mouton arc-en-ciel"
    rarity: LEGENDARY
    portrait: rainbow_sheep
    secret: true
    description:
      - "<gray>Depuis qu'on l'appelle jeb_,"
      - "<gray>il nous en fait voir de toutes les couleurs."

  # --- Monstres ---

  monstres_zombie:
    group: monstres
    number: 1
    name: "Zombie"
    rarity: COMMON
    entity: ZOMBIE
    description:
      - "<gray>Il frappe toujours avant d'entrer."
      - "<gray>Jusqu'à ce que la porte cède."

  monstres_skeleton:
    group: monstres
    number: 2
    name: "Squelette"
    rarity: COMMON
    entity: SKELETON
    description:
      - "<gray>Pas d'yeux, pas de muscles,"
      - "<gray>et il vise quand même mieux que vous."

  monstres_creeper:
    group: monstres
    number: 3
    name: "Creeper"
    rarity: COMMON
    entity: CREEPER
    description:
      - "<gray>Grand amateur d'architecture,"
      - "<gray>il tient à voir la vôtre de très près."

  monstres_spider:
    group: monstres
    number: 4
    name: "Araignée"
    rarity: COMMON
    entity: SPIDER
    description:
      - "<gray>Charmante à midi, odieuse à minuit."
      - "<gray>Votre muraille la fait bien rire."

  monstres_slime:
    group: monstres
    number: 5
    name: "Slime"
    rarity: COMMON
    entity: SLIME
    description:
      - "<gray>Un gros problème qui, bien traité,"
      - "<gray>devient plein de petits problèmes."

  monstres_silverfish:
    group: monstres
    number: 6
    name: "Poisson d'argent"
    rarity: COMMON
    entity: SILVERFISH
    description:
      - "<gray>Un coup de pioche malheureux,"
      - "<gray>et toute la famille sort des murs."

  monstres_husk:
    group: monstres
    number: 7
    name: "Zombie momifié"
    rarity: COMMON
    entity: HUSK
    description:
      - "<gray>Le soleil ne lui fait ni chaud ni froid."
      - "<gray>Ses câlins, eux, ouvrent l'appétit."

  monstres_zombie_villager:
    group: monstres
    number: 8
    name: "Zombie-villageois"
    rarity: COMMON
    entity: ZOMBIE_VILLAGER
    description:
      - "<gray>Une potion, une pomme dorée,"
      - "<gray>et il vous fera un prix d'ami."

  monstres_cave_spider:
    group: monstres
    number: 9
    name: "Araignée venimeuse"
    rarity: RARE
    entity: CAVE_SPIDER
    description:
      - "<gray>Assez petite pour passer partout,"
      - "<gray>assez toxique pour qu'on s'en souvienne."

  monstres_stray:
    group: monstres
    number: 10
    name: "Vagabond"
    rarity: RARE
    entity: STRAY
    description:
      - "<gray>Une flèche, et vous voilà ralenti."
      - "<gray>Il déteste qu'on parte sans saluer."

  monstres_witch:
    group: monstres
    number: 11
    name: "Sorcière"
    rarity: RARE
    entity: WITCH
    description:
      - "<gray>Elle garde les bonnes potions pour elle"
      - "<gray>et partage volontiers les autres."

  monstres_enderman:
    group: monstres
    number: 12
    name: "Enderman"
    rarity: RARE
    entity: ENDERMAN
    description:
      - "<gray>Trois blocs de haut, timide à l'extrême."
      - "<gray>Regardez plutôt vos chaussures."

  monstres_phantom:
    group: monstres
    number: 13
    name: "Phantom"
    rarity: RARE
    entity: PHANTOM
    description:
      - "<gray>Trois nuits sans dormir ?"
      - "<gray>Il descend vous en toucher deux mots."

  monstres_pillager:
    group: monstres
    number: 14
    name: "Pillard"
    rarity: RARE
    entity: PILLAGER
    description:
      - "<gray>Il visite les villages en groupe"
      - "<gray>et ne repart jamais sans souvenirs."

  monstres_vex:
    group: monstres
    number: 15
    name: "Vex"
    rarity: RARE
    entity: VEX
    description:
      - "<gray>Petit, armé, de mauvaise humeur,"
      - "<gray>et pas du tout concerné par les murs."

  monstres_vindicator:
    group: monstres
    number: 16
    name: "Vindicateur"
    rarity: EPIC
    entity: VINDICATOR
    description:
      - "<gray>Bras croisés, il semble ouvert au dialogue."
      - "<gray>Surtout, ne l'appelez pas Johnny."

  monstres_evoker:
    group: monstres
    number: 17
    name: "Évocateur"
    rarity: EPIC
    entity: EVOKER
    description:
      - "<gray>Il lève les bras, le sol montre les dents."
      - "<gray>Son totem ? Il oublie de s'en servir."

  monstres_ravager:
    group: monstres
    number: 18
    name: "Ravageur"
    rarity: EPIC
    entity: RAVAGER
    description:
      - "<gray>Il laboure les champs gratuitement,"
      - "<gray>récolte et fermier compris."

  monstres_breeze:
    group: monstres
    number: 19
    name: "Breeze"
    rarity: EPIC
    entity: BREEZE
    description:
      - "<gray>Il brasse beaucoup d'air"
      - "<gray>et vous retourne vos flèches."

  monstres_creaking:
    group: monstres
    number: 20
    name: "Grinceur"
    rarity: EPIC
    entity: CREAKING
    description:
      - "<gray>Un, deux, trois, soleil !"
      - "<gray>Vous n'auriez pas dû vous retourner."

  monstres_warden:
    group: monstres
    number: 21
    name: "Warden"
    rarity: LEGENDARY
    entity: WARDEN
    description:
      - "<gray>Il ne vous a pas vu. Il ne voit rien."
      - "<gray>Mais ce petit pas, il l'a entendu."

  monstres_charged_creeper:
    group: monstres
    number: 22
    name: "Creeper chargé"
    rarity: LEGENDARY
    portrait: charged_creeper
    description:
      - "<gray>Depuis son coup de foudre,"
      - "<gray>il fait perdre la tête à ses voisins."

  monstres_chicken_jockey:
    group: monstres
    number: 23
    name: "Jockey de poule"
    rarity: LEGENDARY
    portrait: chicken_jockey
    secret: true
    description:
      - "<gray>Un bébé zombie, une monture à plumes."
      - "<gray>On ne rit que les trois premières secondes."

  # --- Océan ---

  ocean_cod:
    group: ocean
    number: 1
    name: "Morue"
    rarity: COMMON
    entity: COD
    description:
      - "<gray>Elle suit le banc sans poser de questions."
      - "<gray>Les chats en disent le plus grand bien."

  ocean_salmon:
    group: ocean
    number: 2
    name: "Saumon"
    rarity: COMMON
    entity: SALMON
    description:
      - "<gray>Une vie entière à contre-courant,"
      - "<gray>pour finir dans un fumoir."

  ocean_squid:
    group: ocean
    number: 3
    name: "Poulpe"
    rarity: COMMON
    entity: SQUID
    description:
      - "<gray>Huit bras, de l'encre à revendre,"
      - "<gray>et toujours pas le moindre roman."

  ocean_tropical_fish:
    group: ocean
    number: 4
    name: "Poisson tropical"
    rarity: COMMON
    entity: TROPICAL_FISH
    description:
      - "<gray>Des milliers de tenues possibles,"
      - "<gray>et c'est dans un seau qu'il défile."

  ocean_drowned:
    group: ocean
    number: 5
    name: "Noyé"
    rarity: COMMON
    entity: DROWNED
    description:
      - "<gray>Il a coulé, il s'y est fait."
      - "<gray>Son trident vous invite à l'imiter."

  ocean_pufferfish:
    group: ocean
    number: 6
    name: "Poisson-globe"
    rarity: RARE
    entity: PUFFERFISH
    description:
      - "<gray>Il ne manque ni d'air ni de piquant."
      - "<gray>Déconseillé en entrée comme en plat."

  ocean_glow_squid:
    group: ocean
    number: 7
    name: "Poulpe luisant"
    rarity: RARE
    entity: GLOW_SQUID
    description:
      - "<gray>La veilleuse des grottes englouties."
      - "<gray>Même ses pancartes sont brillantes."

  ocean_turtle:
    group: ocean
    number: 8
    name: "Tortue"
    rarity: RARE
    entity: TURTLE
    description:
      - "<gray>Elle revient pondre sur sa plage natale."
      - "<gray>Regardez où vous mettez les pieds."

  ocean_dolphin:
    group: ocean
    number: 9
    name: "Dauphin"
    rarity: RARE
    entity: DOLPHIN
    description:
      - "<gray>Un poisson cru contre un trésor :"
      - "<gray>le guide le moins cher des sept mers."

  ocean_axolotl:
    group: ocean
    number: 10
    name: "Axolotl"
    rarity: EPIC
    entity: AXOLOTL
    description:
      - "<gray>Un sourire d'ange, un appétit d'ogre."
      - "<gray>Si ça tourne mal, il fait le mort."

  ocean_guardian:
    group: ocean
    number: 11
    name: "Gardien"
    rarity: EPIC
    entity: GUARDIAN
    description:
      - "<gray>Il vous a à l'œil."
      - "<gray>Et cet œil tire des rayons."

  ocean_elder_guardian:
    group: ocean
    number: 12
    name: "Grand gardien"
    rarity: LEGENDARY
    entity: ELDER_GUARDIAN
    description:
      - "<gray>Une seule apparition de sa part,"
      - "<gray>et votre pioche pose cinq minutes de congé."

  ocean_blue_axolotl:
    group: ocean
    number: 13
    name: "Axolotl bleu"
    rarity: LEGENDARY
    portrait: blue_axolotl
    secret: true
    description:
      - "<gray>Une naissance sur mille deux cents."
      - "<gray>On ne compte plus les seaux de poissons."

  # --- Nether ---

  nether_zombified_piglin:
    group: nether
    number: 1
    name: "Piglin zombifié"
    rarity: COMMON
    entity: ZOMBIFIED_PIGLIN
    description:
      - "<gray>Un voisin paisible, vraiment."
      - "<gray>Bousculez-le pour rencontrer les autres."

  nether_piglin:
    group: nether
    number: 2
    name: "Piglin"
    rarity: COMMON
    entity: PIGLIN
    description:
      - "<gray>Il juge les gens à leurs bottes en or"
      - "<gray>et rend la monnaie en gravier."

  nether_magma_cube:
    group: nether
    number: 3
    name: "Cube de magma"
    rarity: COMMON
    entity: MAGMA_CUBE
    description:
      - "<gray>Moitié ressort, moitié fournaise."
      - "<gray>Il rebondit après chaque échec."

  nether_strider:
    group: nether
    number: 4
    name: "Arpenteur"
    rarity: COMMON
    entity: STRIDER
    description:
      - "<gray>La lave ? Elle est bonne, venez !"
      - "<gray>C'est sur la rive qu'il grelotte."

  nether_hoglin:
    group: nether
    number: 5
    name: "Hoglin"
    rarity: RARE
    entity: HOGLIN
    description:
      - "<gray>Une montagne de jambon en colère,"
      - "<gray>terrorisée par un champignon biscornu."

  nether_blaze:
    group: nether
    number: 6
    name: "Blaze"
    rarity: RARE
    entity: BLAZE
    description:
      - "<gray>Tout feu tout flamme,"
      - "<gray>jusqu'à la première boule de neige."

  nether_ghast:
    group: nether
    number: 7
    name: "Ghast"
    rarity: RARE
    entity: GHAST
    description:
      - "<gray>Il pleure, il gémit, il bombarde."
      - "<gray>Prière de retourner à l'envoyeur."

  nether_wither_skeleton:
    group: nether
    number: 8
    name: "Wither squelette"
    rarity: RARE
    entity: WITHER_SKELETON
    description:
      - "<gray>Du charbon, des os, tant que vous voulez."
      - "<gray>Mais il tient beaucoup à son crâne."

  nether_piglin_brute:
    group: nether
    number: 9
    name: "Piglin barbare"
    rarity: EPIC
    entity: PIGLIN_BRUTE
    description:
      - "<gray>L'or ne l'achète pas."
      - "<gray>Sa hache en est déjà faite."

  nether_zoglin:
    group: nether
    number: 10
    name: "Zoglin"
    rarity: EPIC
    entity: ZOGLIN
    description:
      - "<gray>Quinze secondes loin du Nether,"
      - "<gray>et il en veut à la terre entière."

  nether_happy_ghast:
    group: nether
    number: 11
    name: "Ghast joyeux"
    rarity: EPIC
    entity: HAPPY_GHAST
    description:
      - "<gray>Il suffisait d'un peu d'eau et d'amour."
      - "<gray>Embarquement immédiat, quatre places."

  nether_wither:
    group: nether
    number: 12
    name: "Wither"
    rarity: LEGENDARY
    entity: WITHER
    description:
      - "<gray>Trois têtes, et pas une pour la diplomatie."
      - "<gray>Dire que vous l'avez monté vous-même."

  # --- End ---

  end_enderman:
    group: end
    number: 1
    name: "Enderman chapardeur"
    rarity: COMMON
    entity: ENDERMAN
    portrait: enderman_carrying
    description:
      - "<gray>Ce bloc manquait à sa collection."
      - "<gray>Il manque désormais à votre mur."

  end_endermite:
    group: end
    number: 2
    name: "Endermite"
    rarity: COMMON
    entity: ENDERMITE
    description:
      - "<gray>Passagère clandestine des perles de l'End."
      - "<gray>Les endermen ne la supportent pas."

  end_shulker:
    group: end
    number: 3
    name: "Shulker"
    rarity: RARE
    entity: SHULKER
    description:
      - "<gray>Il sort rarement de sa coquille,"
      - "<gray>mais il sait élever ses visiteurs."

  end_end_crystal:
    group: end
    number: 4
    name: "Cristal de l'End"
    rarity: RARE
    portrait: end_crystal
    description:
      - "<gray>L'infirmier personnel du dragon."
      - "<gray>Fragile : à casser de très loin."

  end_elytra:
    group: end
    number: 5
    name: "Élytres"
    rarity: EPIC
    portrait: elytra
    description:
      - "<gray>Le ciel est enfin à vous."
      - "<gray>Les falaises aussi, et très vite."

  end_ender_dragon:
    group: end
    number: 6
    name: "Dragon de l'End"
    rarity: LEGENDARY
    entity: ENDER_DRAGON
    description:
      - "<gray>Dernier obstacle avant le générique."
      - "<gray>Redoute les héros, et plus encore leurs lits."

  end_dragon_egg:
    group: end
    number: 7
    name: "Œuf de dragon"
    rarity: LEGENDARY
    portrait: dragon_egg
    secret: true
    description:
      - "<gray>Il n'éclora jamais,"
      - "<gray>mais il sait déjà vous filer entre les mains."

  # --- Halloween ---

  halloween_jack_o_lantern:
    group: halloween
    number: 1
    name: "Citrouille-lanterne"
    rarity: COMMON
    portrait: jack_o_lantern
    description:
      - "<gray>La tête parfaitement vide,"
      - "<gray>et pourtant, c'est une lumière."

  halloween_pumpkin_zombie:
    group: halloween
    number: 2
    name: "Zombie à citrouille"
    rarity: COMMON
    portrait: pumpkin_zombie
    description:
      - "<gray>Il s'est déguisé pour faire peur."
      - "<gray>Personne n'a osé lui dire."

  halloween_black_cat:
    group: halloween
    number: 3
    name: "Chat noir"
    rarity: COMMON
    portrait: black_cat
    description:
      - "<gray>Il porte malheur, c'est prouvé :"
      - "<gray>demandez donc aux creepers."

  halloween_scarecrow:
    group: halloween
    number: 4
    name: "Épouvantail"
    rarity: RARE
    portrait: scarecrow
    description:
      - "<gray>Il n'a jamais bougé de son champ."
      - "<gray>Mais hier, il regardait de l'autre côté."

  halloween_witch_cauldron:
    group: halloween
    number: 5
    name: "Chaudron de sorcière"
    rarity: RARE
    portrait: witch_cauldron
    description:
      - "<gray>Soupe du jour : œil d'araignée."
      - "<gray>Si elle vous fixe, c'est qu'elle est prête."

  halloween_vampire_bat:
    group: halloween
    number: 6
    name: "Chauve-souris vampire"
    rarity: RARE
    portrait: vampire_bat
    description:
      - "<gray>Elle passe juste boire un coup."
      - "<gray>Ou un cou, elle confond toujours."

  halloween_zombie_horse:
    group: halloween
    number: 7
    name: "Cheval-zombie"
    rarity: EPIC
    portrait: zombie_horse
    description:
      - "<gray>Le teint un peu vert, l'œil un peu vide,"
      - "<gray>mais jamais mort de fatigue."

  halloween_headless_horseman:
    group: halloween
    number: 8
    name: "Cavalier sans tête"
    rarity: LEGENDARY
    portrait: headless_horseman
    description:
      - "<gray>Chaque automne, il repart au galop"
      - "<gray>chercher ce qu'il avait en tête."
