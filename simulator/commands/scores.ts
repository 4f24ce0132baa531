import type { Reader } from "../syntax/reader";
import { INT_MIN } from "../syntax/reader";
import { readText, runsOf, textOf } from "../syntax/text";
import { holdersOf, scoreOf } from "../world/scoreboard";
import { label, readObjective } from "./objectives";
import type { Action, Command } from "./source";
import { fail, reply, report, whom } from "./source";
import { readHolders } from "./targets";

const divisor = (value: number) => value || fail("Cannot divide by zero");
const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ["=", (_, b) => b],
  ["+=", (a, b) => a + b],
  ["-=", (a, b) => a - b],
  ["*=", Math.imul],
  ["/=", (a, b) => Math.floor(a / divisor(b))],
  ["%=", (a, b) => a - b * Math.floor(a / divisor(b))],
  ["<", Math.min],
  [">", Math.max],
  ["><", (_, b) => b],
]);

const readScores = (reader: Reader, options?: { single: boolean }) =>
  [readHolders(reader.argument(), options), readObjective(reader.argument())] as const;

function list(reader: Reader): Action {
  const find = reader.optional(() => readHolders(reader, { single: true }));
  return (source) => {
    const { scoreboard } = source.world.level;
    if (!find) {
      const names = holdersOf(scoreboard);
      const listed = `${names.length} tracked entity/entities: ${names.join(", ")}`;
      return reply(source, `There are ${names[0] ? listed : "no tracked entities"}`, names.length);
    }
    const [{ name, displayName }] = find(source);
    // The game lists scores in no defined order. Reverse them, so that nothing relies on creation
    // order.
    const held = [...scoreboard.values()].filter(({ scores }) => scores.has(name)).reverse();
    if (held.length === 0) return reply(source, `${displayName} has no scores to show`, 0);
    reply(source, `${displayName} has ${held.length} score(s):`);
    for (const one of held) reply(source, `${label(one)}: ${scoreOf(one, name).value}`);
    return held.length;
  };
}

function get(reader: Reader): Action {
  const [findHolder, findObjective] = readScores(reader, { single: true });
  return (source) => {
    const [[{ name, displayName }], objective] = [findHolder(source), findObjective(source)];
    const { value } =
      objective.scores.get(name) ??
      fail(`Can't get value of ${objective.name} for ${displayName}; none is set`);
    return reply(source, `${displayName} has ${value} ${label(objective)}`, value);
  };
}

const change = (verb: "set" | "add" | "remove") => (reader: Reader) => {
  const [findHolders, findObjective] = readScores(reader);
  const amount = reader.argument().integer(verb === "set" ? INT_MIN : 0);
  const action: Action = (source) => {
    const [holders, objective] = [findHolders(source), findObjective(source)];
    let total = 0;
    for (const { name } of holders) {
      const score = scoreOf(objective, name);
      const values = { set: amount, add: score.value + amount, remove: score.value - amount };
      total += score.value = values[verb] | 0;
    }
    // From 26.3, `set` counts only the holders whose new score is not zero.
    const isUncounted = verb === "set" && amount === 0 && reader.release.since("26.3");
    const what = `${label(objective)} for ${whom(isUncounted ? [] : holders, "entities")}`;
    const now = holders.length === 1 ? ` (now ${total})` : "";
    const messages = {
      set: `Set ${what} to ${amount}`,
      add: `Added ${amount} to ${what}${now}`,
      remove: `Removed ${amount} from ${what}${now}`,
    };
    return report(source, messages[verb], total);
  };
  return action;
};

function reset(reader: Reader): Action {
  const findHolders = readHolders(reader.argument());
  const findObjective = reader.optional(readObjective);
  return (source) => {
    const [holders, only] = [findHolders(source), findObjective?.(source)];
    for (const { scores } of only ? [only] : source.world.level.scoreboard.values()) {
      for (const { name } of holders) scores.delete(name);
    }
    const what = only ? label(only) : "all scores";
    return report(source, `Reset ${what} for ${whom(holders, "entities")}`, holders.length);
  };
}

function enable(reader: Reader): Action {
  const [findHolders, findObjective] = readScores(reader);
  return (source) => {
    const [holders, objective] = [findHolders(source), findObjective(source)];
    if (objective.criterion !== "trigger") fail("Enable only works on trigger-objectives");
    const locked = holders.map(({ name }) => scoreOf(objective, name)).filter((s) => !s.enabled);
    if (locked.length === 0) fail("Nothing changed. That trigger is already enabled");
    for (const score of locked) score.enabled = true;
    const message = `Enabled trigger ${label(objective)} for ${whom(holders, "entities")}`;
    return report(source, message, locked.length);
  };
}

function operation(reader: Reader): Action {
  const [findTargets, findObjective] = readScores(reader);
  const symbol = reader.argument().token();
  const operate = OPERATIONS.get(symbol) ?? reader.fail("Invalid operation");
  const [findOperands, findOther] = readScores(reader);
  return (source) => {
    const [targets, objective] = [findTargets(source), findObjective(source)];
    const [operands, other] = [findOperands(source), findOther(source)];
    let total = 0;
    for (const target of targets) {
      const score = scoreOf(objective, target.name);
      for (const operand of operands.map(({ name }) => scoreOf(other, name))) {
        const before = score.value;
        score.value = operate(before, operand.value) | 0;
        if (symbol === "><") operand.value = before;
      }
      total += score.value;
    }
    const what = `${label(objective)} for ${whom(targets, "entities")}`;
    const message = targets.length === 1 ? `Set ${what} to ${total}` : `Updated ${what}`;
    return report(source, message, total);
  };
}

/** Sets what a sidebar shows for a holder or a value. As in the game, this creates the score. */
function display(reader: Reader): Action {
  const isName = reader.literal("name", "numberformat") === "name";
  const [findHolders, findObjective] = readScores(reader);
  if (!isName) reader.literal("fixed");
  const text = textOf(runsOf(readText(reader.argument()), reader.release));
  return (source) => {
    const [holders, objective] = [findHolders(source), findObjective(source)];
    for (const { name } of holders)
      scoreOf(objective, name)[isName ? "shownAs" : "valueShownAs"] = text;
    const where = `${whom(holders, "entities")} in ${label(objective)}`;
    const what = isName ? `display name to ${text}` : "number format";
    return report(source, `Changed ${what} for ${where}`, holders.length);
  };
}

const VERBS = {
  ...{ list, get, reset, enable, operation, display },
  ...{ set: change("set"), add: change("add"), remove: change("remove") },
};

export const scores: Command = (reader) =>
  VERBS[reader.literal(...(Object.keys(VERBS) as (keyof typeof VERBS)[]))](reader);
