// What is written around the map.
import { faultOf } from "@/lib/modules/skyblock/map/fault";
import type { Plan } from "@/lib/modules/skyblock/map/load-plan";
import { findHost } from "@/lib/modules/skyblock/store/availability";
import { pageContext } from "@/module-kit/pages";
import { Link, Section } from "@/module-kit/ui";
import { mapPath } from "../paths";

export async function MapAge() {
  const { db, now, t, format, when } = await pageContext();
  const savedAt = (await findHost(db))?.status?.savedAt;
  return (
    <p className="text-sm text-muted max-sm:w-full sm:ml-auto" title={savedAt ? when(savedAt) : ""}>
      {savedAt
        ? t("skyblock.map.age", { ago: format.relativeTime(Math.min(+savedAt, +now), now) })
        : t("skyblock.map.unscanned")}
    </p>
  );
}

const MOST_FAULTS = 12;

interface Props {
  plan: Plan;
  names: Map<number, string>;
  own: number | undefined;
}

/** The bridges that have failed validation: the viewer's own, then the latest. */
export async function Faults({ plan, names, own }: Props) {
  const { t } = await pageContext();
  const failed = plan.bridges.flatMap((bridge) => {
    const fault = faultOf(bridge);
    const isOwn = bridge.fromId === own || bridge.toId === own;
    return fault ? { ...bridge, fault, isOwn } : [];
  });
  if (failed.length === 0) return null;
  failed.sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || b.id - a.id);
  return (
    <Section title={t("skyblock.map.toMend")}>
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2 lg:grid-cols-3">
        {failed.slice(0, MOST_FAULTS).map(({ id, fromId, toId, fault: { result, at } }) => (
          <li key={id}>
            <Link href={mapPath("bridge", id)} className="panel block p-3 hover:border-thread">
              <b className="block truncate">
                {names.get(fromId)} – {names.get(toId)}
              </b>
              <span className="text-sm text-muted">
                <b className="text-bad">{t(`skyblock.map.faults.${result}`)}</b> · x {at.x}, y{" "}
                {at.y}, z {at.z}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
