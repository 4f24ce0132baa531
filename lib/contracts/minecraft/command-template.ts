import { isSafeInCommand } from "./identity";
import { withPlayer } from "./text/escape";

/**
 * Fills in a command for a player. Returns "" if the template uses `%player%` and the player's name
 * could mean something else in a command, as `@a` does.
 */
export const commandFor = (template: string, player: { uuid: string; name: string }): string =>
  template.includes("%player%") && !isSafeInCommand(player.name)
    ? ""
    : withPlayer(template, player);

/**
 * The narrowest `--allow-command` flags that let the bridge run these templates. Each pattern stops
 * before the first word that a shell would alter, such as one with a quote or a `$`.
 */
export const allowFlags = (templates: string[]): string[] =>
  templates.filter(Boolean).map((template) => {
    const words = template.trim().replace(/^\//, "").split(/ +/);
    const end = words.findIndex((word) => /["'$`\\!]/.test(word));
    const start = end < 0 ? words : words.slice(0, end);
    return `--allow-command "${start.map((word) => (word.includes("%") ? "*" : word)).join(" ")}"`;
  });
