/** Makes text stay text inside markup. MiniMessage cannot escape `&` or `{`, so an empty tag follows them. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[\\<]/g, "\\$&").replace(/[&§]|\{(?=#|$)/g, "$&<b/>");

export const withPlayer = (text: string, { uuid, name }: { uuid: string; name: string }): string =>
  text.replace(/%(player|uuid)%/g, (_, which) => (which === "uuid" ? uuid : escapeMarkup(name)));
