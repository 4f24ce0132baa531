import { showcaseIslands } from "@/lib/modules/skyblock/views/directory";
import { itemAddress } from "@/module-kit/shared";
import { Link, Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Quadrants } from "../factions/quadrants";
import { IslandCards } from "../parts/island-cards";
import { MoreLink } from "../parts/links";
import { NEW_ISLAND } from "../parts/new-island";
import { Scene } from "../parts/scene";
import { IslandPicture } from "../pictures";

const SHOWN = 4;

const STEPS = [
  ["choose", "blue_banner"],
  ["build", "grass_block"],
  ["join", "stone_brick_stairs"],
] as const;

export async function Steps() {
  const { t, settings } = await skyContext();
  const values = { members: settings.max_members, level: settings.anchor_level };
  return (
    <ol className="grid gap-3 md:grid-cols-3">
      {STEPS.map(([step, item]) => (
        <li key={step} className="panel flex items-start gap-4 p-4">
          <img src={itemAddress(item)} alt="" width={36} height={36} className="shrink-0" />
          <p className="text-sm text-muted">
            <b className="block text-base font-extrabold text-ink">
              {t(`skyblock.pages.welcome.${step}`)}
            </b>
            {t(`skyblock.pages.welcome.${step}Text`, values)}
            {step === "build" && (
              <Link href="/skyblock/blocks" className="link block py-1">
                {t("skyblock.pages.worth.title")}
              </Link>
            )}
          </p>
        </li>
      ))}
    </ol>
  );
}

/** For a visitor, or an account that has no character. */
export async function Welcome() {
  const { db, t, viewer } = await skyContext();
  const finest = await showcaseIslands(db, SHOWN);
  return (
    <>
      <Scene picture={<IslandPicture island={finest[0] ?? NEW_ISLAND} />}>
        <h2 className="text-3xl sm:text-5xl">{t("skyblock.pages.welcome.title")}</h2>
        <p className="sm:text-lg">{t("skyblock.pages.welcome.lead")}</p>
        <div className="flex flex-wrap gap-2">
          <Link href={viewer ? "/account" : "/login"} className="button button-primary">
            {t(`skyblock.pages.welcome.${viewer ? "attach" : "signIn"}`)}
          </Link>
          <Link href="/skyblock/map" className="button">
            {t("skyblock.pages.welcome.map")}
          </Link>
        </div>
      </Scene>
      <Steps />
      {finest.length > 0 && (
        <Section title={t("skyblock.pages.welcome.finest")}>
          <IslandCards islands={finest} />
          <MoreLink href="/skyblock/factions#islands">{t("skyblock.pages.lists.all")}</MoreLink>
        </Section>
      )}
      <Section title={t("skyblock.pages.factions.title")}>
        <Quadrants />
      </Section>
    </>
  );
}
