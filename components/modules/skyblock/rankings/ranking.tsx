import { skyPlayerOf } from "@/lib/modules/skyblock/islands/queries";
import { isOfPlayers, type Board, type FactionBoard } from "@/lib/modules/skyblock/rankings/boards";
import { countedAt, factionRankings } from "@/lib/modules/skyblock/rankings/factions";
import { MINUTE_MS } from "@/module-kit/shared";
import { Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Note } from "../parts/note";
import { FactionRanking } from "./factions";
import { Overall } from "./overall";
import { PlayerRanking } from "./players";

async function OfFactions({ board, hasMoney }: { board: FactionBoard; hasMoney: boolean }) {
  const { db, t, me, settings } = await skyContext();
  const [{ figures, weights, overall }, viewer] = await Promise.all([
    factionRankings(db, settings, hasMoney),
    me && skyPlayerOf(db, me.uuid),
  ]);
  const own = viewer?.faction ?? null;
  if (board === "overall")
    return (
      <>
        {!hasMoney && <Note tone="off">{t("skyblock.rankings.moneyOff")}</Note>}
        <Overall weights={weights} overall={overall} own={own} />
      </>
    );
  const weight = weights.find(({ criterion }) => criterion === board)?.weight;
  return (
    <>
      <FactionRanking criterion={board} figures={figures} own={own} />
      {weight && <p className="text-sm text-muted">{t("skyblock.rankings.worth", { weight })}</p>}
    </>
  );
}

export async function Ranking({ board, hasMoney }: { board: Board; hasMoney: boolean }) {
  const { db, t, now, format, settings } = await skyContext();
  const at = await countedAt(db);
  if (!at) return <p className="sky-empty">{t("skyblock.rankings.pending")}</p>;
  const age =
    now.getTime() - at.getTime() < MINUTE_MS
      ? t("skyblock.rankings.justNow")
      : t("skyblock.rankings.age", { ago: format.relativeTime(at, now) });
  const every = t("skyblock.rankings.every", { minutes: settings.ranking_minutes });
  const group = t(`skyblock.rankings.${isOfPlayers(board) ? "players" : "factions"}`);
  const lead = t(`skyblock.rankings.leads.${board}`);
  return (
    <Section
      title={`${group} · ${t(`skyblock.rankings.boards.${board}`)}`}
      lead={board === "bridges" ? lead : `${lead} ${age} ${every}`}
    >
      {isOfPlayers(board) ? (
        <PlayerRanking board={board} />
      ) : (
        <OfFactions board={board} hasMoney={hasMoney} />
      )}
    </Section>
  );
}
