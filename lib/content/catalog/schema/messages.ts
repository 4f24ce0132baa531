import { z } from "zod";
import * as field from "./fields";
import { ENGLISH_MESSAGES, FRENCH_MESSAGES } from "./message-defaults";
import { rule } from "./rules";

const BUTTONS = ["open", "link", "deposit", "show", "menu"];
const CARD = ["card", "rarity", "collection", "number"];

const marked = (placeholders: readonly string[]) =>
  field.text.meta({ editor: "text", placeholders });

/** One line on an item, a button or the screen. */
const label = (text: string, ...placeholders: string[]) => marked(placeholders).default(text);

/** A chat message, as a list of lines. An empty list turns the message off. */
const chat = (lines: string | string[], ...placeholders: string[]) =>
  z
    .array(marked(["prefix", "player", ...placeholders]))
    .max(10)
    .default([lines].flat());

const lore = (lines: string[], ...placeholders: string[]) =>
  z.array(marked(placeholders)).max(10).default(lines);

const sound = (id: string) =>
  z
    .string()
    .max(100)
    .regex(/^[\w.:/-]*$/, rule("sound"))
    .default(id);

/** Allows unknown keys, since a messages.yml written for a plugin has many more than ours. */
const section = <Shape extends z.ZodRawShape>(shape: Shape) => {
  const schema = z.looseObject(shape);
  return schema.prefault({} as z.input<typeof schema>);
};

function schemaWith(given: typeof FRENCH_MESSAGES) {
  const { buttons, drop, opening, withdrawal, deposit, show, sign_in, menu, items, errors } = given;
  return z.looseObject({
    prefix: label(given.prefix, "site"),
    buttons: section({
      open: label(buttons.open),
      link: label(buttons.link),
      deposit: label(buttons.deposit),
      show: label(buttons.show),
      menu: label(buttons.menu),
    }),
    welcome: chat(given.welcome, "site", ...BUTTONS),
    sign_in: section({
      link: chat(sign_in.link, "url", ...BUTTONS),
      requested: chat(sign_in.requested, "url", "link"),
      code: chat(sign_in.code, "code", "url"),
      code_offer: chat(sign_in.code_offer, "command"),
      disabled: chat(sign_in.disabled),
    }),
    menu: section({
      more: label(menu.more),
      close: label(menu.close),
      stale: chat(menu.stale, "menu"),
      hand_changed: chat(menu.hand_changed, "menu"),
    }),
    notice: chat(given.notice, "notice", "button"),
    drop: section({
      message: chat(drop.message, "pack", "open"),
      in_inventory: chat(drop.in_inventory, "pack"),
      sound: sound(drop.sound),
    }),
    opening: section({
      card: chat(opening.card, "card"),
      new_card: chat(opening.new_card, "card"),
      new_card_title: label(opening.new_card_title, "card"),
      new_card_subtitle: label(opening.new_card_subtitle, "card"),
      new_card_sound: sound(opening.new_card_sound),
      reveal_title: label(opening.reveal_title, "pack"),
      reveal_sound: sound(opening.reveal_sound),
      card_title: label(opening.card_title, "card"),
      card_sound: sound(opening.card_sound),
      no_pack: chat(opening.no_pack),
    }),
    collection: section({ completed: chat(given.collection.completed, "collection") }),
    binder: section({ completed: chat(given.binder.completed) }),
    withdrawal: section({
      received: chat(withdrawal.received, "item", "amount", "deposit"),
      inventory_full: chat(withdrawal.inventory_full),
    }),
    deposit: section({
      done: chat(deposit.done, "item", "amount"),
      held: chat(deposit.held, "item", "amount"),
      moved: chat(deposit.moved),
      failed: chat(deposit.failed),
    }),
    show: section({
      message: chat(show.message, "item"),
      cooldown: chat(show.cooldown, "seconds"),
    }),
    items: section({
      card_name: label(items.card_name, ...CARD),
      holo_name: label(items.holo_name, ...CARD),
      card_lore: lore(items.card_lore, ...CARD),
      pack_name: label(items.pack_name, "collection"),
      pack_lore: lore(items.pack_lore),
      rarities: section({
        COMMON: label(items.rarities.COMMON),
        RARE: label(items.rarities.RARE),
        EPIC: label(items.rarities.EPIC),
        LEGENDARY: label(items.rarities.LEGENDARY),
      }),
    }),
    errors: section({
      empty_hand: chat(errors.empty_hand),
      unknown_item: chat(errors.unknown_item),
      void_item: chat(errors.void_item),
      frozen: chat(errors.frozen),
      too_fast: chat(errors.too_fast),
      unavailable: chat(errors.unavailable),
    }),
  });
}

const SCHEMAS = { FR: schemaWith(FRENCH_MESSAGES), EN: schemaWith(ENGLISH_MESSAGES) };

/** Both languages have the same keys, and differ only in their defaults. Pass `web.language`. */
export const messagesSchemaFor = (language: keyof typeof SCHEMAS) => SCHEMAS[language];

export const messagesSchema = SCHEMAS.FR;

export type GameMessages = z.output<typeof messagesSchema>;
