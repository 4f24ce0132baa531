import { z } from "zod";
import { idField, Refusal } from "@/module-kit/shared";
import { adminCommandOf } from "@/module-kit/site";
import { MAX_REASON_LENGTH } from "./limits";
import type { ScoredRound } from "./rules";
import { append, lockMatch, wrongPhase } from "./store";

const fields = {
  match: idField,
  round: z.int().min(1),
  team: z.int().min(1),
  reason: z
    .string()
    .trim()
    .max(MAX_REASON_LENGTH)
    .regex(/^\P{Cc}*$/u, "must be one line")
    .default(""),
};
const square = z.int().min(0);

const correction = z.discriminatedUnion("kind", [
  /** Places the team just ahead of the team `before`, or last if `before` is left out. */
  z.object({ kind: z.literal("awarded"), ...fields, square, before: z.int().optional() }),
  z.object({ kind: z.literal("revoked"), ...fields, square }),
  z.object({ kind: z.literal("pardoned"), ...fields }),
]);

const nothingThere = () => new Refusal("bingo_nothing_to_correct", "There is no such score.");

function awardedAtMs({ squares }: ScoredRound, given: z.output<typeof correction>, now: Date) {
  if (given.kind !== "awarded") return undefined;
  const others = squares[given.square]?.filter(({ team }) => team !== given.team);
  if (!others) throw nothingThere();
  if (given.before === undefined) return Math.max(now.getTime(), ...others.map((o) => o.atMs + 1));
  const next = others.find(({ team }) => team === given.before);
  if (!next) throw nothingThere();
  // Take a time between `next` and the team before it, so that the award ties with neither.
  const earlier = others.map(({ atMs }) => atMs).filter((atMs) => atMs < next.atMs);
  return (Math.max(next.atMs - 1, ...earlier) + next.atMs) / 2;
}

/**
 * Awards or revokes a square, or pardons a death. Any round can be corrected until the match ends
 * and its prizes are paid.
 */
export const correctMatch = adminCommandOf("bingo", {
  name: "bingo-correction",
  input: correction,
  async run(turn, given) {
    const { match: id, kind, round: number, team, reason } = given;
    const match = await lockMatch(turn.tx, id);
    if (!match.isOpen) throw wrongPhase(match);
    const round = match.rounds[number - 1];
    if (!round?.teams.includes(team)) throw nothingThere();
    const at = kind === "pardoned" ? null : given.square;
    const scored = at === null ? round.deaths : (round.squares[at] ?? []);
    if (kind !== "awarded" && !scored.some((one) => one.team === team)) throw nothingThere();
    const detail = { reason, countsAtMs: awardedAtMs(round, given, turn.now) };
    await append(turn, match, [{ kind, round: number, team, square: at, detail }]);
    return { id };
  },
});
