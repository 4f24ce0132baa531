import { Check } from "lucide-react";
import type { Square } from "@/lib/modules/bingo/record";
import type { ScoredRound } from "@/lib/modules/bingo/rules";
import { elapsedMs } from "@/lib/modules/bingo/timeline";
import { signed } from "@/lib/modules/bingo/wording";
import { backAddress } from "@/module-kit/ui";
import { clockText } from "./clock-text";
import { ItemIcon } from "./item-icon";
import { TeamMark } from "./team-mark";
import { teamStyle, type MatchView } from "./view";

const MARKS_SHOWN = 8;

function Picture({ view, square }: { view: MatchView; square: Square }) {
  if ("id" in square) return <ItemIcon id={square.id} className="w-[min(52cqw,7rem)] min-w-7" />;
  const asset = view.knownAsset(square.assetId);
  return (
    <img
      src={asset ? view.itemView(asset).art : backAddress(null)}
      alt=""
      className="card-art [--zoom:1] @[8.5rem]:[--zoom:2]"
    />
  );
}

interface CellProps {
  view: MatchView;
  round: ScoredRound;
  square: Square;
  index: number;
}

/** Lists the teams that took a square. It is a native popover, so it needs no script. */
function Details({ view, round, square, index }: CellProps) {
  const { t, match } = view;
  const takers = round.squares[index] ?? [];
  const fillers = view.fillers(square);
  return (
    <div
      id={`square-${index}`}
      popover="auto"
      className="panel m-auto max-h-[80dvh] w-[min(24rem,100vw-2rem)] p-4 text-sm text-ink shadow-2xl backdrop:bg-black/60"
    >
      <p className="text-2xl font-display">{view.square(square)}</p>
      {"id" in square && <p className="wrap-anywhere text-muted">{square.id}</p>}
      {fillers.length > 0 && (
        <details className="mt-2">
          <summary className="cursor-pointer">
            {t("bingo.fillers", { count: fillers.length })}
          </summary>
          <p className="mt-1 text-muted">{fillers.join(", ")}</p>
        </details>
      )}
      {takers.length === 0 && <p className="mt-3">{t("bingo.nobodyYet")}</p>}
      <ol className="mt-3 grid gap-2">
        {takers.map(({ team, place, points, atMs, entry }) => (
          <li key={team} className="flex items-center gap-2">
            <span className="w-8 text-muted">{t("bingo.place", { place })}</span>
            <TeamMark team={team} />
            <span className="min-w-0 flex-1 truncate">
              <b>{view.team(team)}</b>{" "}
              {match.setup.teams.length > 0 &&
                match.members.find(({ uuid }) => uuid === entry.player)?.name}
            </span>
            <span className="text-muted tabular-nums">{clockText(elapsedMs(round, atMs))}</span>
            <b className="w-7 text-right text-good tabular-nums">{signed(points)}</b>
          </li>
        ))}
      </ol>
      <button type="button" popoverTarget={`square-${index}`} className="button mt-4 w-full">
        {t("common.close")}
      </button>
    </div>
  );
}

function Cell(props: CellProps) {
  const { view, round, square, index } = props;
  const takers = round.squares[index] ?? [];
  const order = takers.map(({ team, place }) => `${place}. ${view.team(team)}`).join(", ");
  return (
    <li className="@container min-w-0">
      <button
        type="button"
        popoverTarget={`square-${index}`}
        className="bingo-square"
        style={teamStyle(takers[0]?.team)}
      >
        <Picture view={view} square={square} />
        <span className="line-clamp-2 max-w-full wrap-break-word hyphens-auto">
          {view.square(square)}
        </span>
        <span className="sr-only">{order || view.t("bingo.nobodyYet")}</span>
        <span className="mt-auto flex min-h-[1.45em] flex-wrap justify-center gap-[0.15em]">
          {takers.slice(0, MARKS_SHOWN).map(({ team }) => (
            <TeamMark key={team} team={team} />
          ))}
          {takers.length > MARKS_SHOWN && <span aria-hidden>…</span>}
        </span>
        {takers.some(({ team }) => team === view.myTeam) && (
          <Check
            aria-hidden
            strokeWidth={4}
            className="absolute top-[4cqw] right-[4cqw] size-[1.3em] text-good"
          />
        )}
      </button>
      <Details {...props} />
    </li>
  );
}

/** Before the first round, the squares lie face down. */
export function Grid({ view, round }: { view: MatchView; round: ScoredRound | undefined }) {
  const { size, grids } = view.match.setup;
  const layout = {
    gridTemplateColumns: `repeat(${size}, minmax(0, 1fr))`,
    maxWidth: `min(${size * 12}rem, var(--grid-room, 100%))`,
  };
  const classes = "relative mx-auto grid auto-rows-fr gap-0.5 sm:gap-2";
  return (
    <div className="leather -mx-3 p-3 sm:mx-0 sm:p-5">
      {round ? (
        <ol aria-label={view.t("bingo.grid")} className={classes} style={layout}>
          {grids[round.number - 1]?.map((square, index) => (
            <Cell key={`${round.number} ${index}`} {...{ view, round, square, index }} />
          ))}
        </ol>
      ) : (
        <div role="img" aria-label={view.t("bingo.hiddenGrid")} className={classes} style={layout}>
          {Array.from({ length: size * size }, (_, index) => (
            <div key={index} className="pocket grid aspect-4/3 place-items-center rounded-lg">
              <span className="text-3xl font-display text-thread">?</span>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
