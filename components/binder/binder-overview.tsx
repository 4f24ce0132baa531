import { Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Avatar } from "@/components/players/avatar";
import { binderPath, collectionPath, profilePath } from "@/components/players/paths";
import { TitleTag } from "@/components/players/title-tag";
import { GoalTrack } from "@/components/progression/goal-track";
import { CopyField } from "@/components/ui/copy-field";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { PageHeader, Section } from "@/components/ui/page";
import type { Group } from "@/lib/content/catalog/catalog";
import { isPastEvent } from "@/lib/content/catalog/event-states";
import { binderProgress, eventCardsFound, visibleGroups } from "@/lib/core/binder/rules";
import { shownName } from "@/lib/core/players/names";
import { maySeeProfile } from "@/lib/core/players/visibility";
import { binderGoals } from "@/lib/core/progression/achievements";
import { naming } from "@/lib/platform/i18n/elision";
import { currentSite } from "@/lib/platform/site/site";
import { CollectionCover } from "./collection-cover";
import type { OpenBinder } from "./open-binder";
import { EditionSwitch } from "./switches";

export function BinderOverview({
  binder: { catalog, owner, isMine, look },
}: {
  binder: OpenBinder;
}) {
  const t = useTranslations("binder");
  const ofEvents = useTranslations("events");
  const progress = binderProgress(catalog, look.owner, look.holo);
  const events = eventCardsFound(catalog, look.owner, look.holo);
  const query = look.holo ? "?holo=1" : "";
  const groups = visibleGroups(catalog, look);
  const past = groups.filter((group) => isPastEvent(catalog, group));
  const covers = (shown: Group[]) => (
    <ul className="grid gap-5 sm:grid-cols-[repeat(auto-fill,minmax(18rem,1fr))]">
      {shown.map((group) => (
        <li key={group.id}>
          <CollectionCover
            catalog={catalog}
            group={group}
            look={look}
            owner={owner.uuid}
            href={collectionPath(owner, group.id) + query}
          />
        </li>
      ))}
    </ul>
  );
  return (
    <Messages only={["binder"]}>
      <PageHeader
        title={
          <span className="flex items-center gap-3">
            <Avatar uuid={owner.uuid} size={40} />
            {isMine ? t("mine") : t("of", naming(shownName(owner)))}
          </span>
        }
        lead={owner.title && <TitleTag id={owner.title} className="inline-block align-top" />}
      >
        <Link href={profilePath(owner)} className="button">
          {t("profile")}
        </Link>
        <EditionSwitch holo={look.holo} />
        {isMine && maySeeProfile(catalog, null, owner) && (
          <DialogButton
            title={t("share")}
            className="button-icon"
            text={<Share2 size={18} aria-label={t("share")} />}
          >
            <p className="mb-3 text-sm text-muted">{t("shareHint")}</p>
            <CopyField
              label={t("link")}
              value={`${currentSite().siteUrl}${binderPath(owner)}${query}`}
            />
          </DialogButton>
        )}
      </PageHeader>
      <GoalTrack
        owner={owner.uuid}
        progress={progress}
        goals={look.holo ? [] : binderGoals(catalog, look.owner)}
        holo={look.holo}
      />
      {events > 0 && (
        <p className="-mt-3 text-sm text-muted">
          {t("withEvents", { events, all: progress.found + events })}
        </p>
      )}
      {isMine && look.owner.size === 0 && (
        <p className="panel flex flex-wrap items-center justify-between gap-3 p-4 in-data-mirror:hidden">
          {t("emptyMine")}
          <Link href="/vault" className="button button-primary">
            {t("toVault")}
          </Link>
        </p>
      )}
      {covers(groups.filter((group) => !past.includes(group)))}
      {past.length > 0 && (
        <Section title={ofEvents("past")} lead={ofEvents("pastLead")}>
          {covers(past)}
        </Section>
      )}
    </Messages>
  );
}
