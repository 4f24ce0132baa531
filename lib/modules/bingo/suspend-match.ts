import type { Locale } from "@/module-kit/shared";
import { translatorFor, type Db, type Switching } from "@/module-kit/site";
import { append, findMatch, IS_OPEN, lockMatch, type Match } from "./store";

/**
 * The entry that stops the match from advancing by itself. A break cannot be paused, so it is held
 * open instead.
 */
function brakeFor({ phase, isHeld }: Match): "paused" | "held" | undefined {
  if (phase === "running") return "paused";
  return phase === "break" && !isHeld ? "held" : undefined;
}

export async function warnOfMatch(db: Db, locale: Locale): Promise<string | undefined> {
  const match = await findMatch(db, IS_OPEN);
  if (!match || match.phase === "lobby") return undefined;
  const t = translatorFor(locale);
  const title = match.setup.title || t("bingo.untitled", { id: match.id });
  return t(`bingo.admin.turningOff.${match.phase === "break" ? "break" : "round"}`, { title });
}

/**
 * Pauses or holds the open match when the module is turned off. It stays so until an admin resumes
 * it. Release 0.1.0 left the match running, so one may still be running when the module is turned
 * on. That match is paused as of its latest entry.
 */
export async function suspendMatch(turn: Switching, isOn: boolean): Promise<void> {
  const open = await findMatch(turn.tx, IS_OPEN);
  const match = open && (await lockMatch(turn.tx, open.id));
  const kind = match && brakeFor(match);
  if (!match || !kind) return;
  const lastMs = match.record.reduce((latest, { at }) => Math.max(latest, at.getTime()), 0);
  const at = isOn ? new Date(lastMs) : turn.now;
  await append(turn, match, [{ kind, at, detail: { isModuleOff: true } }]);
}
