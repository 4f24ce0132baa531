import type { Catalog, Group } from "../catalog";
import { at, error, warning, type Finding, type Place } from "../finding";
import { readRewardCommand, type RewardFault } from "../reward-commands";
import { ID_PATTERN, type Reward } from "../schema/fields";
import type { ConfigScope } from "../tags";
import { checkId } from "./ids";

const GAME_GIVE = /^(?:minecraft:)?give\s+\S+\s+([^\s[{%]+)(?:[\s[{]|$)/i;
const OWN_VERBS = ["givepack", "givebooster", "givecard", "givedust"];
const OWN_VERB = /^tcg\s+(\S+)\s*(\S*)/i;

/**
 * Yields each reward with its place and the collections that it can be earned for. `undefined`
 * among those means that it is earned for no particular collection.
 */
export function* everyReward(catalog: Catalog): Generator<[Place, Reward, (Group | undefined)[]]> {
  const { settings, objectives } = catalog;
  const groups = [...catalog.groups.values()].filter(({ id }) => ID_PATTERN.test(id));
  yield [["config", "binder_completion"], settings.binder_completion, [undefined]];
  yield [["config", "holo", "completion"], settings.holo.completion, groups];
  for (const [percent, reward] of Object.entries(settings.milestones)) {
    yield [["config", "milestones", percent], reward, groups.filter((group) => !group.milestones)];
  }
  for (const group of groups) {
    for (const [percent, reward] of Object.entries(group.milestones ?? {})) {
      yield [["groups", group.id, "milestones", percent], reward, [group]];
    }
    yield [["groups", group.id, "completion"], group.completion, [group]];
  }
  for (const { id, reward, collection } of objectives.values()) {
    const group = catalog.groups.get(collection ?? "");
    if (group || collection === undefined) yield [["objectives", id, "reward"], reward, [group]];
  }
}

function explainFault(catalog: Catalog, fault: RewardFault, place: Place): Finding {
  if (fault.is !== "unknown") return at(place, warning(`bad_reward_command.${fault.is}`));
  const { kind, id } = fault;
  const group = catalog.groups.get(id) ?? catalog.groups.get(id.replace(/_pack$/, ""));
  if (kind === "pack" && group) return at(place, error("unknown_pack.event", { id: group.id }));
  const among = { [Symbol.iterator]: () => catalog[`${kind}s`].keys() };
  const key = kind === "pack" ? "unknown_pack.missing" : (`unknown_${kind}` as const);
  const entry: Place = kind === "pack" ? ["groups", id.replace(/_pack$/, "")] : [`${kind}s`, id];
  return at(place, error(key, { id }, { word: id, among }), [entry]);
}

/**
 * Checks a command that will be run in the game: the item of a `give`, or a `tcg` command that was
 * probably meant as one of the site's own and is mistyped.
 */
function checkDelivered(command: string, scope: ConfigScope, place: Place): Finding[] {
  const item = GAME_GIVE.exec(command)?.[1];
  if (item) return checkId(item, { type: "ITEM" }, scope, place);
  const [, verb = "", target = ""] = OWN_VERB.exec(command) ?? [];
  if (OWN_VERBS.includes(verb.toLowerCase())) {
    // A misspelt placeholder has its own warning.
    return /^[%{]/.test(target) ? [] : [at(place, warning("bad_reward_command.target", { verb }))];
  }
  if (!/^gi/i.test(verb)) return [];
  return [
    at(place, warning("bad_reward_command.verb", { verb }, { word: verb, among: OWN_VERBS })),
  ];
}

/** Tries the command with each collection, and reports only the first for which it goes wrong. */
function checkCommand(
  catalog: Catalog,
  scope: ConfigScope,
  written: string,
  groups: (Group | undefined)[],
  place: Place,
): Finding[] {
  for (const group of /%(pack|group)%/.test(written) ? groups : [undefined]) {
    const command = readRewardCommand(catalog, written, group);
    if (command.does === "nothing" && command.fault)
      return [explainFault(catalog, command.fault, place)];
    const found = command.does === "deliver" ? checkDelivered(command.command, scope, place) : [];
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * Warns of an objective or a milestone that gives nothing, since the reward is its whole purpose.
 * Completing a collection or the binder may well give nothing.
 */
function checkEmptyReward(owner: Place, { commands, message, broadcast }: Reward): Finding[] {
  if (commands.length > 0 || message.length > 0) return [];
  const [file, id = ""] = owner;
  // A reward that is empty because it was mistyped already has an error, and needs no warning.
  const needs = [owner];
  if (file === "objectives") return [at(owner, warning("no_reward.objective", { id }), needs)];
  const [section, percent = ""] = owner.slice(-2);
  if (section !== "milestones" || owner.length < (file === "groups" ? 4 : 3) || broadcast)
    return [];
  return [at(owner, warning("no_reward.milestone", { percent }), needs)];
}

export function* checkRewards(catalog: Catalog, scope: ConfigScope): Generator<Finding> {
  for (const [owner, reward, groups] of everyReward(catalog)) {
    const { commands } = reward;
    yield* checkEmptyReward(owner, reward);
    for (const [index, written] of commands.entries()) {
      yield* checkCommand(catalog, scope, written, groups, [...owner, "commands", index]);
    }
  }
}
