import type { OpenBinder } from "@/components/binder/open-binder";
import { Avatar } from "@/components/players/avatar";
import { binderPath, staffPath } from "@/components/players/paths";
import { TitleTag } from "@/components/players/title-tag";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { StartTradeButton } from "@/components/trades/start-trade";
import { Link } from "@/components/ui/link";
import { shownName } from "@/lib/core/players/names";

export async function ProfileHeader({ binder: { owner, isMine, viewer } }: { binder: OpenBinder }) {
  const { t } = await pageContext();
  return (
    <header className="flex flex-wrap items-center gap-4">
      <Avatar uuid={owner.uuid} size={64} />
      <div className="grid min-w-48 flex-1 grid-cols-1 justify-items-start">
        <h1 className="text-3xl sm:text-4xl">{shownName(owner)}</h1>
        <TitleTag id={owner.title} className="text-lg" />
        {owner.private && <span className="badge text-muted">{t("profile.privateBadge")}</span>}
      </div>
      <div className="flex flex-wrap gap-2">
        {viewer?.account && (
          <Link href={staffPath(owner)} className="button">
            {t("binder.timeline")}
          </Link>
        )}
        {isMine && (
          <Link href="/titles" className="button">
            {t("titles.title")}
          </Link>
        )}
        {viewer?.player && !isMine && !(await isMirror()) && (
          <StartTradeButton request={{ partner: owner.uuid }}>{t("binder.trade")}</StartTradeButton>
        )}
        <Link href={isMine ? "/binder" : binderPath(owner)} className="button button-primary">
          {t("profile.binder")}
        </Link>
      </div>
    </header>
  );
}
