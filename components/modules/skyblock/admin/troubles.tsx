import { countTroubles, troubledIslands } from "@/lib/modules/skyblock/admin/overview";
import { islandName } from "@/lib/modules/skyblock/island-name";
import { pageContext } from "@/module-kit/pages";
import { Link, Notice, Section } from "@/module-kit/ui";
import { staffSearchPath } from "../paths";

const MOST_SHOWN = 8;

/** Renders nothing while every island can be read and built. */
export async function Troubles() {
  const { db, t, when } = await pageContext();
  const [found, counts] = await Promise.all([troubledIslands(db, MOST_SHOWN), countTroubles(db)]);
  if (found.length === 0) return null;
  return (
    <Section
      title={t("skyblock.admin.troubles.title")}
      lead={counts.unreadable > 0 && t("skyblock.admin.troubles.lead")}
    >
      <ul className="panel grid grid-cols-1 gap-1.5 p-2">
        {found.map((island) => (
          <Notice
            key={island.id}
            tone="warning"
            quote={island.scanTrouble ?? island.buildTrouble ?? ""}
            action={
              <Link href={staffSearchPath(`#${island.id}`)} className="button px-3">
                {t("skyblock.admin.troubles.open")}
              </Link>
            }
          >
            <b>{islandName(t, island)}</b> ·{" "}
            {island.troubleSince
              ? t("skyblock.admin.troubles.since", { date: when(island.troubleSince) })
              : t("skyblock.staff.unbuilt")}
          </Notice>
        ))}
      </ul>
      {counts.all > found.length && (
        <Link href="/staff/skyblock?only=trouble" className="link justify-self-start">
          {t("skyblock.admin.troubles.all", { count: counts.all })}
        </Link>
      )}
    </Section>
  );
}
