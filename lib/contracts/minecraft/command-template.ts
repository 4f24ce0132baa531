import { isSafeInCommand } from "./identity";
import { withPlayer } from "./text/escape";

/** Empty if the template needs the name, and the name could mean something else in a command. */
export const commandFor = (template: string, player: { uuid: string; name: string }): string =>
  template.includes("%player%") && !isSafeInCommand(player.name)
    ? ""
    : withPlayer(template, player);

/** The narrowest flags that let the bridge run these templates, in words that no shell alters. */
export const allowFlags = (templates: string[]): string[] =>
  templates.filter(Boolean).map((template) => {
    const words = template.trim().replace(/^\//, "").split(/ +/);
    const end = words.findIndex((word) => /["'$`\\!]/.test(word));
    const start = end < 0 ? words : words.slice(0, end);
    return `--allow-command "${start.map((word) => (word.includes("%") ? "*" : word)).join(" ")}"`;
  });
