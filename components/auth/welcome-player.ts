import { cookies } from "next/headers";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { greetPlayer } from "@/lib/link/game-commands/greet-player";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";
import { LOCALE_COOKIE } from "@/lib/platform/i18n/locales";
import { currentSite } from "@/lib/platform/site/site";

/**
 * Runs once a browser has gained a player, by signing in or by attaching a character. It pays the
 * rewards that are due. If a language was chosen on this browser, the game then speaks it too. The
 * browser's own language is no choice of the player's, so it changes nothing in the game.
 */
export async function welcomePlayer(): Promise<void> {
  const site = currentSite();
  const player = (await currentViewer())?.player;
  if (!player) return;
  await greetPlayer(site, player.uuid);
  const { locale } = await currentLanguage();
  const isChosen = (await cookies()).get(LOCALE_COOKIE)?.value === locale;
  if (isChosen) await rememberLanguage(site, player.uuid, locale);
}
