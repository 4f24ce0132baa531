import { letterOf } from "@/lib/modules/bingo/teams";
import { teamStyle } from "./view";

/** A colour never stands alone: this is its letter. */
export function TeamMark({ team }: { team: number }) {
  return (
    <span aria-hidden className="bingo-mark" style={teamStyle(team)}>
      {letterOf(team)}
    </span>
  );
}
