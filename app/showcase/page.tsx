import { profilePath } from "@/components/players/paths";
import { searchShelf } from "@/components/shelf/search-shelf";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { rarestFirst } from "@/lib/core/binder/rules";
import { showcaseOf } from "@/lib/features/profiles/preferences";
import { cardAsset } from "@/lib/platform/base/asset";
import { MAX_SHOWCASED } from "@/lib/platform/base/limits";
import { ShowcaseEditor } from "./showcase-editor";

export const generateMetadata = titled("profile.showcase");

export default async function ShowcasePage({ searchParams }: { searchParams: SearchParams }) {
  const player = await playerOrSignIn();
  const { db, t, catalog, view } = await pageContext();
  const [{ holdings }, showcased] = await Promise.all([
    belongingsOf(player.uuid),
    showcaseOf(db, player.uuid),
  ]);
  const found = rarestFirst([...catalog.cards.values()])
    .flatMap(({ id }) => [cardAsset(id, true), cardAsset(id, false)])
    .filter((asset) => holdings.has(asset));
  const { shown, controls } = await searchShelf(found, searchParams);
  return (
    <Messages only={["profile"]}>
      <PageHeader
        title={t("profile.showcase")}
        lead={t("profile.showcaseHint", { max: MAX_SHOWCASED })}
      />
      <ShowcaseEditor
        cards={shown.map(view)}
        controls={found.length > 0 ? controls : null}
        showcased={showcased.filter((asset) => found.includes(asset)).map(view)}
        profile={profilePath(player)}
      />
    </Messages>
  );
}
