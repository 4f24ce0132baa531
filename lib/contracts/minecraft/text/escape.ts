/**
 * Escapes text so that none of it is read as markup. MiniMessage has no escape for `&`, `§` or `{`,
 * so an empty tag is put after them to break up any colour code.
 */
export const escapeMarkup = (text: string): string =>
  text.replace(/[\\<]/g, "\\$&").replace(/[&§]|\{(?=#|$)/g, "$&<b/>");

export const withPlayer = (text: string, { uuid, name }: { uuid: string; name: string }): string =>
  text.replace(/%(player|uuid)%/g, (_, which) => (which === "uuid" ? uuid : escapeMarkup(name)));
