## What players read in the game, as MiniMessage ("<gold>Bravo") or with & colour codes.
##
## The texts below are the French defaults, commented out so that they follow web.language in
## config.yml, or the language that a player chose on the site. To change one, remove the "# " before
## it and before its section. Every player then reads it as you wrote it.
##
## A chat message is one line or a list of lines, and takes %prefix% and %player%.
## To turn off a chat message, set it to []. To turn off a title or a sound, set it to "".
## Keys that Classeur does not use are kept and ignored.

## %site% is the site's name.
prefix: "<gold>%site% <dark_gray>»"

## The labels of the clickable %open%, %link%, %deposit%, %show% and %menu%.
# buttons:
#   open: "<green><bold>[OUVRIR]"
#   link: "<aqua><bold>[MON CLASSEUR]"
#   deposit: "<yellow>[DÉPOSER]"
#   show: "<light_purple>[MONTRER]"
#   menu: "<aqua>[MENU]"

## At a player's first join on a server. Takes %site% and the five buttons.
# welcome:
#   - "%prefix% Bienvenue, %player% ! Ici, les créatures lâchent des paquets de cartes."
#   - "<gray>Collectionnez, échangez et vendez-les sur le site : %link%"
#   - "<gray>Pour y revenir, tapez <white>/trigger classeur</white>."

## "link" answers /trigger classeur. "requested" is sent when someone types the player's name on the
## sign-in page. Both take %url%. "code" follows "link", for Bedrock players, who cannot click: it
## takes %code% and the %url% to type it at. Other players get "code_offer", with the %command% that
## asks for a code. "disabled" is sent to offline-mode players while web.offline_login is false.
# sign_in:
#   link:
#     - "%prefix% %link% <gray>Ce lien ne sert qu'une fois : gardez-le pour vous."
#     - "<gray>Un paquet : %open% L'objet en main : %deposit% %show%"
#   requested: "%prefix% %link% <gray>Si vous n'avez pas demandé ce lien, ignorez-le."
#   code: "<gray>Sans cliquer : allez sur <white>%url%</white> et tapez le code <yellow>%code%"
#   code_offer: "<gray>Pas de clic possible ? Pour un code, tapez <white>%command%"
#   disabled: "%prefix% <red>Ce serveur ne vérifie pas les comptes : demandez un lien à l'équipe."

## The menu's own screens are worded by the site. "more" and "close" label two of its buttons.
# menu:
#   more: "Suite"
#   close: "Fermer"
#   stale: "%prefix% <red>Ce bouton a déjà servi, ou il est périmé. %menu%"
#   hand_changed: "%prefix% <red>Vous ne tenez plus cet objet : rien n'a été vendu. %menu%"

## A sale, a filled order, a trade request or a wish: the site words the %notice% and its %button%.
# notice: "%prefix% %notice% %button%"

## Sent when a kill drops a %pack%. "in_inventory" replaces "message" when drops.to_inventory has
## found it a free slot.
# drop:
#   message: "%prefix% Vous avez trouvé : %pack% ! %open%"
#   in_inventory: "%prefix% Vous avez trouvé : %pack% ! <gray>Il est dans votre inventaire."
#   sound: "entity.item.pickup"

## A pack opened in the game: one message for each %card%. With the data pack, a pack item that is
## used first shows "reveal_title", and then "card_title" for each card.
# opening:
#   card: "%prefix% Vous obtenez : %card%"
#   new_card: "%prefix% <yellow>Nouvelle carte :</yellow> %card%"
#   new_card_title: "<gold>✨ NOUVELLE CARTE !"
#   new_card_subtitle: "%card%"
#   new_card_sound: "ui.toast.challenge_complete"
#   reveal_title: "%pack%"
#   reveal_sound: "item.book.page_turn"
#   card_title: "%card%"
#   card_sound: "entity.experience_orb.pickup"
#   no_pack: "%prefix% <red>Vous n'avez plus de paquet à ouvrir."

## Sent when a collection or the binder is completed, before the reward's own message.
# collection:
#   completed: "%prefix% <gold><bold>COLLECTION TERMINÉE :</bold></gold> %collection%"

# binder:
#   completed: "%prefix% <gold><bold>CLASSEUR TERMINÉ !"

## Items sent from the site: %amount% of %item%.
# withdrawal:
#   received: "%prefix% Reçu de votre coffre : %amount% × %item%"
#   inventory_full: "%prefix% <yellow>Un envoi vous attend : libérez une case de votre inventaire."

## Replies to /trigger classeur.deposit. "held" means that staff must check the deposit: it has more
## copies than were withdrawn, or the server crashed during it.
# deposit:
#   done: "%prefix% Déposé dans votre coffre : %amount% × %item%"
#   held: "%prefix% <yellow>L'équipe doit vérifier ce dépôt :</yellow> %amount% × %item%"
#   moved: "%prefix% <red>L'objet n'est plus dans votre inventaire : rien n'a été déposé."
#   failed: "%prefix% <red>Le jeu n'a pas pu prendre l'objet : rien n'a été déposé."

## For /trigger classeur.show. Its cooldown and radius are in config.yml.
# show:
#   message: "<white>%player% <gray>montre : %item%"
#   cooldown: "%prefix% <red>Attendez encore %seconds% s."

## Withdrawn items. A card takes %card%, %rarity%, %collection% and %number%.
## Its description follows the lore, as far as the game's limit on a command allows.
# items:
#   card_name: "%card%"
#   holo_name: "<aqua>✦</aqua> %card% <aqua>✦"
#   card_lore:
#     - "%rarity%"
#     - "<gray>%collection% n° %number%"
#   pack_name: "<gold>Paquet %collection%"
#   pack_lore:
#     - "<gray>En main : /trigger classeur.open"
#   rarities:
#     COMMON: "<gray>Commune"
#     RARE: "<blue>Rare"
#     EPIC: "<dark_purple>Épique"
#     LEGENDARY: "<gold>Légendaire"

# errors:
#   empty_hand: "%prefix% <red>Prenez en main une carte, un paquet ou un booster."
#   unknown_item: "%prefix% <red>Le site ne reconnaît pas cet objet."
#   void_item: "%prefix% <red>Cet ancien objet ne peut pas être déposé : vos cartes sont déjà sur le site."
#   frozen: "%prefix% <red>L'équipe a gelé votre compte."
#   too_fast: "%prefix% <red>Trop de demandes : réessayez dans une minute."
#   unavailable: "%prefix% <red>Le site ne répond pas. Rien n'est perdu : réessayez plus tard."
