import type { RuleReading, SyncReport } from "@/lib/modules/durability/protocol";
import {
  CATEGORY_SETTINGS,
  KINDS,
  ruleOf,
  rulesFor,
  settingOf,
  type Values,
} from "@/lib/modules/durability/settings";
import { isOn, readRule, setRule, type Bridge, type Game } from "@/module-kit/bridge";
import { MINUTE_MS } from "@/module-kit/shared";
import type { Store } from "./state";

const READ_AGAIN_MS = 10 * MINUTE_MS;
const PROBE = "ig:dm_percent_global";
const STANDARD = [...CATEGORY_SETTINGS, "showTooltip"];

/** The only arguments allowed after `gamerule`, whatever the site sends. */
const SAFE_WORDS = /^ig:[a-z\d_./-]+ (true|false|-1|\d{1,10})$/;

export type GameOutcome = Pick<SyncReport, "game" | "rules">;

/** Tries twice before calling a rule unknown, because another RCON client can erase a reply. */
const read = async (game: Game, rule: string) =>
  (await readRule(game, rule)) ?? readRule(game, rule);

/**
 * Sets the game rules that the site has changed. After a reconnection, it also restores any of the
 * site's rules that the world has lost. If an operator changes a rule in the game, it is reported,
 * and left alone until an admin asks for the rules to be sent again.
 */
export function createRuleSync(bridge: Bridge, { state, save }: Store) {
  let session: { game: Game; readAtMs: number; hasMod: boolean } | undefined;
  const readings = new Map<string, RuleReading>();

  /**
   * Returns the ids whose game rules have appeared since they were last read, which means that the
   * mod has discovered those items.
   */
  async function newlyMet(ids: readonly string[]): Promise<string[]> {
    const met = [];
    for (const id of ids) {
      const rules = KINDS.map((kind) => ruleOf(settingOf(kind, id)) ?? "");
      const [rule = ""] = rules;
      if (!session || session.game !== bridge.game || readings.get(rule)?.found !== null) continue;
      if ((await read(session.game, rule)) === null) continue;
      for (const one of rules) readings.delete(one);
      met.push(id);
    }
    return met;
  }

  async function syncRules(values: Values, round: number): Promise<GameOutcome> {
    const isAsked = round !== (state.round ?? round);
    state.managed = [...new Set([...state.managed, "percentGlobal", ...values.keys()])];
    await save();
    const { game } = bridge;
    if (!game) return { game: "waiting", rules: [] };

    if (session?.game !== game || isAsked) readings.clear();
    const isDue =
      session?.game !== game || isAsked || performance.now() - session.readAtMs > READ_AGAIN_MS;
    if (isDue)
      session = { game, readAtMs: performance.now(), hasMod: (await read(game, PROBE)) !== null };
    if (!session?.hasMod) {
      state.round = round;
      return { game: "no_mod", rules: [] };
    }

    const managed = rulesFor(values, state.managed);
    const added = state.added.map((id) => settingOf("percent", id));
    for (const [rule, wanted] of rulesFor(values, [...state.managed, ...STANDARD, ...added])) {
      if (bridge.stopping.aborted || !isOn(bridge, "durability"))
        return { game: "waiting", rules: [] };
      const last = readings.get(rule);
      const isNew = last?.wanted !== wanted;
      if (!isNew && !isDue) continue;
      let found = await read(game, rule);
      // A rule that was missing is set when it appears, which is when the mod discovers its item.
      const isOwed = (managed.has(rule) || isAsked) && (isNew || last.found === null);
      if (isOwed && found !== null && found !== wanted && SAFE_WORDS.test(`${rule} ${wanted}`))
        found = (await setRule(game, rule, wanted)) ?? (await read(game, rule));
      readings.set(rule, { rule, wanted, found });
    }
    state.round = round;
    await save();

    const set = rulesFor(values, values.keys());
    const isNews = ({ rule, wanted, found }: RuleReading) =>
      found === null ? set.has(rule) : managed.has(rule) || found !== wanted;
    return { game: "read", rules: [...readings.values()].filter(isNews) };
  }

  return { syncRules, newlyMet };
}
