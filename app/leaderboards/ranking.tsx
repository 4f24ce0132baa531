"use client";

import { Crown } from "lucide-react";
import { Avatar } from "@/components/players/avatar";
import { profilePath } from "@/components/players/paths";
import { PlayerLink, type PlayerView } from "@/components/players/player-link";
import { TitleTag } from "@/components/players/title-tag";
import { Link } from "@/components/ui/link";
import type { Personal } from "@/components/ui/personal";
import { deserialize, type Serialized } from "@/components/ui/serialized";
import { usePersonal } from "@/components/ui/use-personal";
import { shownName } from "@/lib/core/players/names";
import type { Place } from "./own-rank";

const STEPS = [
  { place: "order-2", block: "h-28 from-[#f5c04a] to-[#b9801f]" },
  { place: "order-1", block: "h-20 from-[#d5d9e2] to-[#8f95a3]" },
  { place: "order-3", block: "h-14 from-[#e0a06a] to-[#b06e3c]" },
];

type Row = PlayerView & { rank: number; score: string };

function Podium({ rows }: { rows: Row[] }) {
  return (
    <ol className="podium leather grid grid-cols-3 items-end gap-1.5 px-4 pt-7 pb-4 sm:gap-3 lg:px-56">
      {rows.map((row, index) => (
        <li
          key={row.uuid}
          className={`min-w-0 ${STEPS[index]?.place} ${rows.length === 1 ? "col-start-2" : ""}`}
        >
          <Link
            href={profilePath(row)}
            className="flex flex-col items-center gap-0.5 pb-2 text-center text-sm hover:text-accent sm:text-base"
          >
            {index === 0 && <Crown className="fill-gilt text-gold" />}
            <Avatar uuid={row.uuid} size={index === 0 ? 64 : 48} />
            <span className="mt-1 max-w-full truncate font-extrabold">{shownName(row)}</span>
            <TitleTag id={row.title} />
            <span className="text-sm font-bold text-gold">{row.score}</span>
          </Link>
          <p
            className={`grid place-items-center rounded-t-lg bg-linear-to-b text-3xl font-black text-coal ${STEPS[index]?.block}`}
          >
            {row.rank}
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Ranking({
  rows,
  place,
}: {
  rows: Serialized<Row[]>;
  place: Personal<Place | null>;
}) {
  const me = usePersonal(place)?.uuid;
  const all = deserialize(rows);
  const podium = all.filter(({ rank }) => rank <= STEPS.length);
  const others = all.slice(podium.length);
  return (
    <>
      {podium.length > 0 && <Podium rows={podium} />}
      {others.length > 0 && (
        <ol className="rows ranking overflow-hidden">
          {others.map((row) => (
            <li key={row.uuid} className={row.uuid === me ? "bg-leather" : undefined}>
              <span>{row.rank}</span>
              <PlayerLink player={row} />
              {row.score}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
