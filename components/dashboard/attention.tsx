import { ChevronRight } from "lucide-react";
import { ToneIcon } from "@/components/servers/state";
import { machineFaults } from "@/components/shell/machine-notices";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { recentFlagCount } from "@/lib/admin/moderation/flag-count";
import { countUndecided } from "@/lib/core/deliveries/queries";
import { concernsOfModules } from "@/lib/core/module-api/concerns";
import { depositsHeldByModules } from "@/lib/core/module-api/held-deposits";
import { isDiscordFailing } from "@/lib/core/news/discord/webhook";
import { listServers } from "@/lib/link/servers/overview";
import { currentSite } from "@/lib/platform/site/site";
import { concernsOf, type Concern } from "./concerns";

async function ConcernRow({ concern }: { concern: Concern }) {
  const { t, format, now } = await pageContext();
  const { about, tone, href, count = 0, since = now } = concern;
  const ago = format.relativeTime(Math.min(since.getTime(), now.getTime()), now);
  const name = "name" in concern ? concern.name : "";
  const sentence = "text" in concern ? concern.text : "";
  return (
    <li className="p-0!">
      <Link
        href={href}
        className="group flex min-w-0 flex-1 items-center gap-3 px-3 py-2.5 sm:px-4"
      >
        <span className="flex min-w-0 flex-1 gap-2 wrap-anywhere">
          <ToneIcon tone={tone} />
          <span>
            {t.rich(`dashboard.concerns.${about}.text`, {
              ...{ name, count, ago, sentence },
              b: (text) => <b>{text}</b>,
            })}
          </span>
        </span>
        <span className="flex shrink-0 items-center gap-1 font-bold text-accent group-hover:underline">
          <span className="max-sm:sr-only">{t(`dashboard.concerns.${about}.action`)}</span>
          <ChevronRight size={16} aria-hidden />
        </span>
      </Link>
    </li>
  );
}

export async function Attention() {
  const site = currentSite();
  const { db, now, t, locale } = await pageContext();
  const [{ servers }, undecided, heldByModules, ofModules, { flags }, isDiscordDown] =
    await Promise.all([
      listServers(db),
      countUndecided(db, now),
      depositsHeldByModules(db),
      concernsOfModules(site, locale),
      recentFlagCount.read(site),
      isDiscordFailing(site),
    ]);
  const state = { servers, undecided, heldByModules, ofModules, flags, isDiscordDown };
  const concerns = concernsOf({ ...state, backups: site.backups }, now);
  if (concerns.length > 0)
    return (
      <Section title={t("dashboard.attention")}>
        <ul className="rows">
          {concerns.map((concern, index) => (
            <ConcernRow key={index} concern={concern} />
          ))}
        </ul>
      </Section>
    );
  // The header already shows the faults of the machine.
  if (machineFaults().length > 0) return null;
  return (
    <p className="panel flex gap-2 px-3 py-2.5 text-sm font-bold sm:px-4">
      <ToneIcon tone="good" /> {t("dashboard.allWell")}
    </p>
  );
}
