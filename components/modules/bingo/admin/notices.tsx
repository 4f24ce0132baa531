import { awaitsReports } from "@/lib/modules/bingo/advance-match";
import { TERRAIN_ABILITY } from "@/lib/modules/bingo/protocol";
import { dueMs } from "@/lib/modules/bingo/timeline";
import { pageContext } from "@/module-kit/pages";
import { isInContact, listServers } from "@/module-kit/site";
import type { MatchView } from "../view";

const WARNINGS = [
  "bingo_displays",
  "bingo_teams",
  "bingo_unknown_items",
  "bingo_no_terrain",
  "bingo_not_allowed",
] as const;

function suspension({ t, match }: MatchView) {
  const kind = match.phase === "paused" ? "paused" : match.isHeld && "held";
  const order = t(`bingo.admin.orders.${kind === "paused" ? "resume" : "release"}`);
  const stop = match.record.findLast((entry) => entry.kind === kind);
  return stop?.detail.isModuleOff && t("bingo.admin.notices.suspended", { order });
}

/** Notices about the match's game server, such as a bridge that is silent or too old. */
async function serverTroubles({ t, match, now }: MatchView) {
  if (match.serverId === null) return [];
  const { servers } = await listServers((await pageContext()).db);
  const { name = "", contact } = servers.find(({ id }) => id === match.serverId) ?? {};
  const { modules, trouble, warnings = [] } = contact?.status ?? {};
  const isLate = awaitsReports(match) && now.getTime() >= dueMs(match.setup, match);
  const lacksTerrain =
    match.setup.builtIn.includes("fresh_terrain") &&
    modules?.includes("bingo") &&
    !modules.includes(TERRAIN_ABILITY);
  return [
    !isInContact(contact?.seenAt, now) && t("bingo.admin.notices.silent", { name }),
    contact && !modules?.includes("bingo") && t("bingo.admin.notices.tooOld", { name }),
    lacksTerrain && t("bingo.admin.notices.noTerrainYet", { name }),
    trouble && t("bingo.admin.notices.trouble", { name, detail: trouble.detail }),
    isLate && t("bingo.admin.notices.awaited", { name }),
    ...WARNINGS.map((code) => {
      const ids = warnings.find((one) => one.code === code)?.detail.replace(/^.*?: /, "");
      return ids && t(`bingo.admin.notices.${code}`, { ids });
    }),
  ];
}

export async function Notices({ view }: { view: MatchView }) {
  if (!view.match.isOpen) return null;
  const notices = [suspension(view), ...(await serverTroubles(view))];
  return notices.filter(Boolean).map((text, index) => (
    <p key={index} role="status" className="panel border-gold/60 p-3 text-sm wrap-anywhere">
      {text}
    </p>
  ));
}
