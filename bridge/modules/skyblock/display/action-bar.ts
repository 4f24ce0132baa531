import type { DisplayLine } from "@/lib/modules/skyblock/display/protocol";
import { writeJson, type Game } from "@/module-kit/bridge";
import { playerKey } from "../guard/records";
import { BEATS_PER_LINE } from "../pack/display";
import { DISPLAY } from "../pack/names";
import { displayed } from "../pack/words";
import { componentOf } from "./text";

/** Each player's lines, by UUID. */
export type ActionBars = ReadonlyMap<string, readonly DisplayLine[]>;

type Field = [key: string, field: string];

const keyOf = (uuid: string) => `p${playerKey(uuid)}`;

/** The fields of a player's record that must be written. A line that has changed is shown next. */
function changedFields(before: readonly DisplayLine[], after: readonly DisplayLine[]): string[] {
  const fields = after.flatMap(({ text }, index) =>
    text === before[index]?.text ? [] : [`l${index}:${writeJson(componentOf(text))}`],
  );
  if (after.length !== before.length) fields.push(`count:${after.length}`);
  // The war's line changes every minute, and a line that has only moved is no news either.
  const news = after.findLastIndex(
    ({ kind, text }) => kind !== "war" && !before.some((old) => old.text === text),
  );
  if (before.length > 0 && news >= 0) fields.push(`beat:${news * BEATS_PER_LINE}`);
  return fields;
}

function merging(fields: Field[]): string {
  const records = new Map<string, string[]>();
  for (const [key, field] of fields) records.set(key, [...(records.get(key) ?? []), field]);
  const entries = [...records].map(([key, own]) => `${key}:{${own.join()}}`);
  return `data merge storage ${DISPLAY} {live:{${entries.join()}}}`;
}

/** The fewest commands that turn the game's lines from `before` into `after`. */
export function actionBarChanges(game: Pick<Game, "fits">, before: ActionBars, after: ActionBars) {
  const batches: Field[][] = [];
  for (const [uuid, lines] of after)
    for (const field of changedFields(before.get(uuid) ?? [], lines)) {
      const [last, added] = [batches.at(-1), [keyOf(uuid), field] satisfies Field];
      if (last && game.fits(merging([...last, added]))) last.push(added);
      else batches.push([added]);
    }
  const gone = [...before.keys()].filter((uuid) => !after.has(uuid));
  return [...gone.map((uuid) => `data remove ${displayed(keyOf(uuid))}`), ...batches.map(merging)];
}
