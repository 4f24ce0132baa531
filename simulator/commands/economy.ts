import type { PluginCommand, World } from "../world/world";

const TEXTS = {
  en: {
    error: "§cError:§4 {0}",
    notFound: "Player not found.",
    tooLow: "The minimum balance a user can have is {0}.",
    tooHigh: "This transaction would exceed the balance limit for this account.",
    balance: "§aBalance of {0}§a:§c {1}",
    give: "§e{0}§a added to§e {1}§a account. New balance:§e {2}",
    take: "§e{0}§a taken from§e {1}§a account. New balance:§e {2}",
  },
  fr: {
    error: "§cErreur :§4 {0}",
    notFound: "Joueur introuvable.",
    tooLow: "Le solde minimum qu'un joueur peut avoir est {0}.",
    tooHigh: "Cette transaction dépasserait la limite du solde de ce compte.",
    balance: "§aSolde de {0}§a :§c {1}",
    give: "§a{0} ajoutés au compte de {1}§a. Nouveau solde : {2}",
    take: "Retrait de §e{0}§a du compte de §e {1}§a. Nouveau solde : §e {2}",
  },
};

/**
 * EssentialsX's `balance` and `eco`, for online players. `eco take` overdraws down to `min-money`.
 */
export function economyCommands(world: World): Record<string, PluginCommand> {
  const { economy } = world;
  const say = (key: keyof typeof TEXTS.en, ...values: string[]) =>
    TEXTS[economy.language][key].replace(/{(\d)}/g, (_, at: string) => values[Number(at)] ?? "");
  const find = (who: string) => world.online.find(({ uuid }) => uuid === who) ?? world.named(who);
  return {
    balance(who) {
      const player = find(who);
      // Unlike `eco`, `balance` finds a vanished player only by their exact name.
      if (!player || (player.vanished && player.uuid === who)) return say("error", say("notFound"));
      const name = player.vanished ? player.name : player.displayName;
      return say("balance", name, economy.display(economy.balanceOf(player.uuid)));
    },
    eco(args) {
      const [verb, who = "", written = ""] = args.split(" ");
      const cents = Math.round(parseFloat(written.replace(/[^\d.]/g, "")) * 100);
      if ((verb !== "give" && verb !== "take") || Number.isNaN(cents))
        return "Manages the server economy.\n/eco <give|take|set|reset> <player> <amount>";
      const player = find(who);
      if (!player) return say("error", say("notFound"));
      const after = economy.balanceOf(player.uuid) + (verb === "give" ? cents : -cents);
      if (after < economy.minCents)
        return say("error", say("tooLow", economy.display(economy.minCents)));
      if (after > economy.maxCents) return say("error", say("tooHigh"));
      economy.balances.set(player.uuid, after);
      return say(verb, economy.display(cents), player.displayName, economy.display(after));
    },
  };
}
