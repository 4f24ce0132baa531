import { productionOf } from "@/lib/modules/skyblock/bonus/queries";
import { bonusPercent } from "@/lib/modules/skyblock/bonus/rules";
import { skyPlayerOf } from "@/lib/modules/skyblock/islands/queries";
import { currentSeason } from "@/lib/modules/skyblock/seasons/calendar";
import { itemName } from "@/module-kit/items";
import { sum } from "@/module-kit/shared";
import { Link, Section } from "@/module-kit/ui";
import { BlockIcon } from "../blocks/block-rows";
import { skyContext } from "../context";
import { Figures } from "../parts/figures";

/** What the viewer has produced this season, and the bonus on it. It is absent without a faction. */
export async function MyBonus() {
  const { db, t, format, locale, now, me, sky, settings } = await skyContext();
  const faction = me && (await skyPlayerOf(db, me.uuid)).faction;
  if (!me || !faction) return null;
  const lines = await productionOf(db, me.uuid, currentSeason(sky, now).number);
  const plus = (count: number) => format.number(count, { signDisplay: "exceptZero" });
  const everyone = bonusPercent(settings, { isOwn: false });
  const lead = t.rich("skyblock.bonus.lead", {
    ...{ cap: settings.bonus_per_minute, everyone },
    box: (words) => (
      <Link href="/skyblock/wallet#claim-box" className="link">
        {words}
      </Link>
    ),
  });
  return (
    <Section title={t("skyblock.bonus.title")} lead={lead}>
      {lines.length === 0 ? (
        <p className="sky-empty">{t("skyblock.bonus.empty")}</p>
      ) : (
        <div data-faction={faction} className="sky-facts">
          <Figures
            figures={[
              [t("skyblock.bonus.earned"), plus(sum(lines.map(({ bonus }) => bonus)))],
              [t("skyblock.bonus.produced"), format.number(sum(lines.map((one) => one.produced)))],
            ]}
          />
          <ul className="sky-yields">
            {lines.map(({ item, produced, bonus }) => (
              <li key={item}>
                <BlockIcon item={item} />
                <p>
                  <b>{itemName(item, locale)}</b>
                  <small>{t("skyblock.bonus.count", { produced })}</small>
                </p>
                {bonus > 0 && <strong>{plus(bonus)}</strong>}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Section>
  );
}
