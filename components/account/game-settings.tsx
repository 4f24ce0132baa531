import { pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { CommandSwitch } from "@/components/ui/command-switch";
import { Section } from "@/components/ui/page";
import { gamePreferencesOf } from "@/lib/core/players/game-preferences";
import { chooseGamePreferences } from "./actions";

export async function GameSettings({ player }: { player: string }) {
  const { db, t, locale, catalog } = await pageContext();
  const { language: chosen, notices, spelledOut } = await gamePreferencesOf(db, player);
  const language = chosen ?? catalog.settings.web.language.toLowerCase();
  return (
    <Section
      title={t("account.game.title")}
      lead={t("account.game.language", { language })}
      className="panel p-5"
    >
      {language !== locale && (
        <CommandButton
          action={chooseGamePreferences}
          input={{ language: locale }}
          className="justify-self-start"
        >
          {t("account.game.useLanguage")}
        </CommandButton>
      )}
      <CommandSwitch
        action={chooseGamePreferences}
        input={{ notices: !notices }}
        isOn={notices}
        label={t("account.game.notices")}
      />
      <CommandSwitch
        action={chooseGamePreferences}
        input={{ spelledOut: !spelledOut }}
        isOn={spelledOut}
        label={t("account.game.spelledOut")}
        hint={t("account.game.spelledOutHint")}
      />
    </Section>
  );
}
