import { getTranslations } from "next-intl/server";
import { changeOwnPassword, detachOwnCharacter, leave } from "@/components/account/actions";
import { GameSettings } from "@/components/account/game-settings";
import { NewPasswordField } from "@/components/auth/new-password-field";
import { Avatar } from "@/components/players/avatar";
import { profilePath } from "@/components/players/paths";
import { TitleTag } from "@/components/players/title-tag";
import { choosePrivacy } from "@/components/progression/actions";
import { titled } from "@/components/shell/titled";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { CommandButton } from "@/components/ui/command-form";
import { Field } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { PageHeader, Section } from "@/components/ui/page";
import { viewerOrSignIn } from "@/lib/core/auth/adapter/viewer";

export const generateMetadata = titled("account.title");

export default async function AccountPage() {
  const { player, account } = await viewerOrSignIn();
  const t = await getTranslations();
  return (
    <div className="mx-auto grid w-full max-w-xl grid-cols-1 gap-5">
      <PageHeader
        title={t("account.title")}
        lead={`${account?.name ?? player?.name} · ${t(`role.${account?.role ?? "player"}`)}`}
      />
      <Section title={t("account.character")} className="panel p-5">
        {player ? (
          <div className="flex flex-wrap items-center gap-3">
            <Avatar uuid={player.uuid} size={40} />
            <p className="min-w-40 flex-1 font-bold">
              {player.name} <TitleTag id={player.title} />
              <span className="block text-xs font-normal text-muted">{player.uuid}</span>
            </p>
            {account && (
              <ActionForm action={detachOwnCharacter}>
                <SubmitButton className="">{t("account.detach")}</SubmitButton>
              </ActionForm>
            )}
          </div>
        ) : (
          <>
            <p className="text-muted">{t("account.noCharacter")}</p>
            <Link href="/code" className="button justify-self-start">
              {t("account.enterCode")}
            </Link>
          </>
        )}
      </Section>
      {player && (
        <Section title={t("profile.privacy")} lead={t("profile.privacyHint")} className="panel p-5">
          <div className="flex flex-wrap gap-2">
            <Link href={profilePath(player)} className="button">
              {t("profile.mine")}
            </Link>
            <CommandButton action={choosePrivacy} input={{ private: !player.private }}>
              {t(player.private ? "profile.makePublic" : "profile.makePrivate")}
            </CommandButton>
          </div>
        </Section>
      )}
      {player && <GameSettings player={player.uuid} />}
      {account && (
        <Section title={t("account.password")} className="panel p-5">
          <ActionForm
            action={changeOwnPassword}
            done={<p className="text-good">{t("account.changed")}</p>}
          >
            <Field
              label={t("account.current")}
              name="password"
              type="password"
              autoComplete="current-password"
              required
            />
            <NewPasswordField label={t("account.next")} name="newPassword" />
            <SubmitButton className="justify-self-start">{t("account.change")}</SubmitButton>
          </ActionForm>
        </Section>
      )}
      <Section title={t("account.sessions")} lead={t("account.sessionsHint")} className="panel p-5">
        <ActionForm action={leave} className="flex flex-wrap gap-2">
          <SubmitButton className="">{t("account.signOut")}</SubmitButton>
          <SubmitButton name="everywhere" value="1" className="button-danger">
            {t("account.signOutEverywhere")}
          </SubmitButton>
        </ActionForm>
      </Section>
    </div>
  );
}
