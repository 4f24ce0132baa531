import { redirect } from "next/navigation";
import { FollowPlayer } from "@/components/players/follow-player";
import { profilePath } from "@/components/players/paths";
import { playerAt } from "@/components/players/player-at";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { StartTradeButton } from "@/components/trades/start-trade";
import { EmptyState } from "@/components/ui/page";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { shownName } from "@/lib/core/players/names";
import { maySeeProfile } from "@/lib/core/players/visibility";

export const generateMetadata = titled("profile.private");

export default async function PrivateProfilePage({
  params,
}: {
  params: Promise<{ name: string }>;
}) {
  const { player } = await playerAt((await params).name);
  const [viewer, { t, catalog }] = await Promise.all([currentViewer(), pageContext()]);
  if (maySeeProfile(catalog, viewer, player)) redirect(profilePath(player));
  return (
    <FollowPlayer params={params}>
      <EmptyState
        isPage
        title={t("profile.private")}
        lead={t("profile.privateHint", { name: shownName(player) })}
      >
        {viewer?.player && (
          <StartTradeButton request={{ partner: player.uuid }}>
            {t("binder.trade")}
          </StartTradeButton>
        )}
      </EmptyState>
    </FollowPlayer>
  );
}
