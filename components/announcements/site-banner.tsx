import { cookies } from "next/headers";
import { pageContext } from "@/components/shell/page-context";
import { forEachAnswer } from "@/components/shell/per-answer";
import { currentBanner } from "@/lib/core/announcements/current";
import { BANNER_COOKIE } from "@/lib/core/announcements/dismissal";
import { textIn } from "@/lib/core/announcements/wording";
import { currentAudience } from "@/lib/core/auth/adapter/viewer";
import { currentSite } from "@/lib/platform/site/site";
import { Banner } from "./banner";

const timeLeftUntil = (end: Date | null) =>
  forEachAnswer(() => end && end.getTime() - currentSite().now().getTime());

/**
 * The banner for this viewer, or null. It is not a component, so that a page without a banner has
 * no element to render. The page cache drops its copies when the banner changes.
 */
export async function siteBanner() {
  const banner = await currentBanner(currentSite());
  if (!banner || (await cookies()).get(BANNER_COOKIE)?.value === String(banner.id)) return null;
  const [{ t, locale, catalog }, { isPlayer, account }] = await Promise.all([
    pageContext(),
    currentAudience(),
  ]);
  if (!catalog.settings.web.public && !isPlayer && !account) return null;
  return (
    <Banner
      key={banner.id}
      id={banner.id}
      text={textIn(banner.texts, locale)}
      link={banner.link}
      endsInMs={await timeLeftUntil(banner.bannerUntil)}
      labels={{
        banner: t("announcements.label"),
        more: t("announcements.more"),
        dismiss: t("announcements.dismiss"),
      }}
    />
  );
}
