import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { profilePath } from "@/components/players/paths";
import { titled } from "@/components/shell/titled";
import { StartTradeButton } from "@/components/trades/start-trade";
import { EmptyState } from "@/components/ui/page";
import { visitorOrSignIn } from "@/lib/auth/adapter/viewer";
import { shownName } from "@/lib/players/names";
import { findPlayer } from "@/lib/players/queries";
import { currentSite } from "@/lib/site/site";

export const generateMetadata = titled("profile.private");

export default async function PrivateProfilePage({
  params,
}: {
  params: Promise<{ name: string }>;
}) {
  const me = (await visitorOrSignIn())?.player;
  const player = (await findPlayer(currentSite().db, (await params).name)) ?? notFound();
  if (!player.private || player.uuid === me?.uuid) redirect(profilePath(player));
  const t = await getTranslations();
  return (
    <EmptyState
      isPage
      title={t("profile.private")}
      lead={t("profile.privateHint", { name: shownName(player) })}
    >
      {me && (
        <StartTradeButton request={{ partner: player.uuid }}>{t("binder.trade")}</StartTradeButton>
      )}
    </EmptyState>
  );
}
