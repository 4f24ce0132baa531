import { letterOf } from "@/lib/modules/bingo/teams";
import { teamStyle } from "./view";

/** The team's letter on its colour, so that colour is never the only way to tell teams apart. */
export function TeamMark({ team }: { team: number }) {
  return (
    <span aria-hidden className="bingo-mark" style={teamStyle(team)}>
      {letterOf(team)}
    </span>
  );
}
