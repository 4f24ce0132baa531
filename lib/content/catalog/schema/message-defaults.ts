const SOUNDS = {
  drop: "entity.item.pickup",
  newCard: "ui.toast.challenge_complete",
  reveal: "item.book.page_turn",
  card: "entity.experience_orb.pickup",
};

export const FRENCH_MESSAGES = {
  prefix: "<gold>%site% <dark_gray>»",
  buttons: {
    open: "<green><bold>[OUVRIR]",
    link: "<aqua><bold>[MON CLASSEUR]",
    deposit: "<yellow>[DÉPOSER]",
    show: "<light_purple>[MONTRER]",
    menu: "<aqua>[MENU]",
  },
  welcome: [
    "%prefix% Bienvenue, %player% ! Ici, les créatures lâchent des paquets de cartes.",
    "<gray>Collectionnez, échangez et vendez-les sur le site : %link%",
    "<gray>Pour y revenir, tapez <white>/trigger classeur</white>.",
  ],
  sign_in: {
    link: [
      "%prefix% %link% <gray>Ce lien ne sert qu'une fois : gardez-le pour vous.",
      "<gray>Un paquet : %open% L'objet en main : %deposit% %show%",
    ],
    requested: "%prefix% %link% <gray>Si vous n'avez pas demandé ce lien, ignorez-le.",
    code: "<gray>Sans cliquer : allez sur <white>%url%</white> et tapez le code <yellow>%code%",
    code_offer: "<gray>Pas de clic possible ? Pour un code, tapez <white>%command%",
    disabled: "%prefix% <red>Ce serveur ne vérifie pas les comptes : demandez un lien à l'équipe.",
  },
  menu: {
    more: "Suite",
    close: "Fermer",
    stale: "%prefix% <red>Ce bouton a déjà servi, ou il est périmé. %menu%",
    hand_changed: "%prefix% <red>Vous ne tenez plus cet objet : rien n'a été vendu. %menu%",
  },
  notice: "%prefix% %notice% %button%",
  drop: {
    message: "%prefix% Vous avez trouvé : %pack% ! %open%",
    in_inventory: "%prefix% Vous avez trouvé : %pack% ! <gray>Il est dans votre inventaire.",
    sound: SOUNDS.drop,
  },
  opening: {
    card: "%prefix% Vous obtenez : %card%",
    new_card: "%prefix% <yellow>Nouvelle carte :</yellow> %card%",
    new_card_title: "<gold>✨ NOUVELLE CARTE !",
    new_card_subtitle: "%card%",
    new_card_sound: SOUNDS.newCard,
    reveal_title: "%pack%",
    reveal_sound: SOUNDS.reveal,
    card_title: "%card%",
    card_sound: SOUNDS.card,
    no_pack: "%prefix% <red>Vous n'avez plus de paquet à ouvrir.",
  },
  collection: {
    completed: "%prefix% <gold><bold>COLLECTION TERMINÉE :</bold></gold> %collection%",
  },
  binder: { completed: "%prefix% <gold><bold>CLASSEUR TERMINÉ !" },
  withdrawal: {
    received: "%prefix% Reçu de votre coffre : %amount% × %item%",
    inventory_full: "%prefix% <yellow>Un envoi vous attend : libérez une case de votre inventaire.",
  },
  deposit: {
    done: "%prefix% Déposé dans votre coffre : %amount% × %item%",
    held: "%prefix% <yellow>L'équipe doit vérifier ce dépôt :</yellow> %amount% × %item%",
    moved: "%prefix% <red>L'objet n'est plus dans votre inventaire : rien n'a été déposé.",
    failed: "%prefix% <red>Le jeu n'a pas pu prendre l'objet : rien n'a été déposé.",
  },
  show: {
    message: "<white>%player% <gray>montre : %item%",
    cooldown: "%prefix% <red>Attendez encore %seconds% s.",
  },
  items: {
    card_name: "%card%",
    holo_name: "<aqua>✦</aqua> %card% <aqua>✦",
    card_lore: ["%rarity%", "<gray>%collection% n° %number%"],
    pack_name: "<gold>Paquet %collection%",
    pack_lore: ["<gray>En main : /trigger classeur.open"],
    rarities: {
      COMMON: "<gray>Commune",
      RARE: "<blue>Rare",
      EPIC: "<dark_purple>Épique",
      LEGENDARY: "<gold>Légendaire",
    },
  },
  errors: {
    empty_hand: "%prefix% <red>Prenez en main une carte, un paquet ou un booster.",
    unknown_item: "%prefix% <red>Le site ne reconnaît pas cet objet.",
    void_item:
      "%prefix% <red>Cet ancien objet ne peut pas être déposé : vos cartes sont déjà sur le site.",
    frozen: "%prefix% <red>L'équipe a gelé votre compte.",
    too_fast: "%prefix% <red>Trop de demandes : réessayez dans une minute.",
    unavailable: "%prefix% <red>Le site ne répond pas. Rien n'est perdu : réessayez plus tard.",
  },
};

export const ENGLISH_MESSAGES: typeof FRENCH_MESSAGES = {
  prefix: FRENCH_MESSAGES.prefix,
  buttons: {
    open: "<green><bold>[OPEN]",
    link: "<aqua><bold>[MY BINDER]",
    deposit: "<yellow>[DEPOSIT]",
    show: "<light_purple>[SHOW]",
    menu: "<aqua>[MENU]",
  },
  welcome: [
    "%prefix% Welcome, %player%! Here, mobs drop packs of cards.",
    "<gray>Collect, trade and sell them on the site: %link%",
    "<gray>To go back there, type <white>/trigger classeur</white>.",
  ],
  sign_in: {
    link: [
      "%prefix% %link% <gray>This link works once: keep it to yourself.",
      "<gray>A pack: %open% The item in your hand: %deposit% %show%",
    ],
    requested: "%prefix% %link% <gray>If you did not ask for this link, ignore it.",
    code: "<gray>Without clicking: go to <white>%url%</white> and type the code <yellow>%code%",
    code_offer: "<gray>Cannot click? For a code, type <white>%command%",
    disabled: "%prefix% <red>This server does not check accounts: ask the staff for a link.",
  },
  menu: {
    more: "More",
    close: "Close",
    stale: "%prefix% <red>That button was already used, or is out of date. %menu%",
    hand_changed: "%prefix% <red>You no longer hold that item: nothing was sold. %menu%",
  },
  notice: "%prefix% %notice% %button%",
  drop: {
    message: "%prefix% You found: %pack%! %open%",
    in_inventory: "%prefix% You found: %pack%! <gray>It is in your inventory.",
    sound: SOUNDS.drop,
  },
  opening: {
    card: "%prefix% You get: %card%",
    new_card: "%prefix% <yellow>New card:</yellow> %card%",
    new_card_title: "<gold>✨ NEW CARD!",
    new_card_subtitle: "%card%",
    new_card_sound: SOUNDS.newCard,
    reveal_title: "%pack%",
    reveal_sound: SOUNDS.reveal,
    card_title: "%card%",
    card_sound: SOUNDS.card,
    no_pack: "%prefix% <red>You have no pack left to open.",
  },
  collection: { completed: "%prefix% <gold><bold>COLLECTION COMPLETE:</bold></gold> %collection%" },
  binder: { completed: "%prefix% <gold><bold>BINDER COMPLETE!" },
  withdrawal: {
    received: "%prefix% From your vault: %amount% × %item%",
    inventory_full: "%prefix% <yellow>A delivery is waiting: free a slot in your inventory.",
  },
  deposit: {
    done: "%prefix% Put in your vault: %amount% × %item%",
    held: "%prefix% <yellow>Staff must check this deposit:</yellow> %amount% × %item%",
    moved: "%prefix% <red>The item has left your inventory: nothing was deposited.",
    failed: "%prefix% <red>The game could not take the item: nothing was deposited.",
  },
  show: {
    message: "<white>%player% <gray>shows: %item%",
    cooldown: "%prefix% <red>Wait another %seconds% s.",
  },
  items: {
    card_name: "%card%",
    holo_name: FRENCH_MESSAGES.items.holo_name,
    card_lore: ["%rarity%", "<gray>%collection% no. %number%"],
    pack_name: "<gold>%collection% Pack",
    pack_lore: ["<gray>In hand: /trigger classeur.open"],
    rarities: {
      COMMON: "<gray>Common",
      RARE: "<blue>Rare",
      EPIC: "<dark_purple>Epic",
      LEGENDARY: "<gold>Legendary",
    },
  },
  errors: {
    empty_hand: "%prefix% <red>Hold a card, a pack or a booster in your hand.",
    unknown_item: "%prefix% <red>The site does not know this item.",
    void_item:
      "%prefix% <red>This old item cannot be deposited: your cards are already on the site.",
    frozen: "%prefix% <red>Staff have frozen your account.",
    too_fast: "%prefix% <red>Too many requests: try again in a minute.",
    unavailable: "%prefix% <red>The site is not answering. Nothing is lost: try again later.",
  },
};
