import { Return } from "../data-packs/run";
import { decimalTag, numberTag } from "../syntax/nbt";
import { changeAt, readPath } from "../syntax/nbt-path";
import type { Reader } from "../syntax/reader";
import { CommandFailure } from "../syntax/reader";
import { scoreOf } from "../world/scoreboard";
import type { Condition } from "./conditions";
import { readCondition } from "./conditions";
import { readDataHolder } from "./data-holders";
import { MOVES } from "./moves";
import { readObjective } from "./objectives";
import type { Action, Command, Source } from "./source";
import { fail, reply } from "./source";
import { readHolders } from "./targets";

type Store = (result: number, success: boolean) => void;
type Branch = Source & { stores: Store[] };
/** One step of `execute`. As in the game, failures are silent from the first step that forks. */
type Step = { forks: boolean; apply: (branch: Branch) => Branch[] };

const MOVE_WORDS = Object.keys(MOVES) as (keyof typeof MOVES)[];

function readStoreTarget(reader: Reader): (source: Source) => (value: number) => void {
  if (reader.take(/^ score\b/)) {
    const findHolders = readHolders(reader.argument());
    const findObjective = readObjective(reader.argument());
    return (source) => {
      const [holders, objective] = [findHolders(source), findObjective(source)];
      return (value) => holders.forEach(({ name }) => (scoreOf(objective, name).value = value));
    };
  }
  const [find, path] = [readDataHolder(reader), readPath(reader.argument())];
  const types = { byte: "b", short: "s", int: "", long: "L", float: "f", double: "d" } as const;
  const type = types[reader.literal("byte", "short", "int", "long", "float", "double")];
  const scale = reader.argument().float();
  const tagOf = (value: number) => {
    if (type === "f" || type === "d") return decimalTag(value, type);
    const bits = { b: 8, s: 16, "": 32, L: 64 }[type];
    return numberTag(Number(BigInt.asIntN(bits, BigInt(Math.trunc(value)))), type);
  };
  return (source) => (value) => {
    const { nbt, write } = find(source);
    write(changeAt(nbt, path, () => tagOf(value * scale)));
  };
}

function readStore(reader: Reader): Step["apply"] {
  const kept = reader.literal("result", "success");
  const findTarget = readStoreTarget(reader);
  return (branch) => {
    const write = findTarget(branch);
    const store: Store = (result, success) => write(kept === "result" ? result : Number(success));
    return [{ ...branch, stores: [...branch.stores, store] }];
  };
}

function readMove(reader: Reader, word: keyof typeof MOVES): Step {
  const { forks, changes } = MOVES[word](reader);
  return { forks, apply: (branch) => changes(branch).map((change) => ({ ...branch, ...change })) };
}

/** A condition at the end of `execute` replies "Test passed" or "Test failed". */
const verdict =
  (condition: Condition, wanted: boolean): Action =>
  (source) => {
    const found = condition(source);
    const separator = source.world.release.since("1.21.9") ? ". Count" : ", count";
    const counted = typeof found === "object" ? found.count : found || undefined;
    const count = typeof counted === "number" ? `${separator}: ${counted}` : "";
    if (Boolean(found) !== wanted) fail(`Test failed${count}`);
    return reply(source, `Test passed${count}`, Number(counted ?? 1));
  };

/** Every step is applied to every branch before the command runs for the first of them. */
function runChain(source: Source, steps: Step[], action: Action): number | undefined {
  let forked = false;
  const attempt = <T>(work: () => T[]): T[] => {
    try {
      return work();
    } catch (error) {
      if (forked && error instanceof CommandFailure) return [];
      throw error;
    }
  };
  let branches: Branch[] = [{ ...source, stores: [] }];
  for (const { forks, apply } of steps) {
    if (branches.length === 0) break;
    source.world.quota.spend();
    forked ||= forks;
    branches = branches.flatMap((branch) => attempt(() => apply(branch)));
  }
  const run = (branch: Branch) => {
    // The command that is being run has paid for its first branch.
    if (branch !== branches[0]) source.world.quota.spend();
    const store = (result: number, success: boolean) =>
      branch.stores.forEach((keep) => keep(result, success));
    try {
      const result = action(branch);
      if (result !== undefined) store(result, true);
      return [result];
    } catch (error) {
      if (error instanceof Return) store(error.value, error.isSuccess);
      else store(0, false);
      throw error;
    }
  };
  // After `return run`, the first branch gives the result, and the others do not run.
  const running = source.isReturning ? branches.slice(0, 1) : branches;
  return running.flatMap((branch) => attempt(() => run(branch)))[0];
}

/** `readInner` reads the command after `run`, or returns nothing when that is `execute` again. */
export const execute =
  (readInner: (reader: Reader) => Action | undefined): Command =>
  (reader) => {
    const steps: Step[] = [];
    let action: Action | undefined;
    while (!action) {
      const word = reader.literal(...MOVE_WORDS, "if", "unless", "store", "run");
      if (word === "run") action = readInner(reader.argument());
      else if (word === "store") steps.push({ forks: false, apply: readStore(reader) });
      else if (word === "if" || word === "unless") {
        const [condition, wanted] = [readCondition(reader), word === "if"];
        const apply = (branch: Branch) => (Boolean(condition(branch)) === wanted ? [branch] : []);
        if (reader.done) action = verdict(condition, wanted);
        else steps.push({ forks: true, apply });
      } else steps.push(readMove(reader, word));
    }
    const last = action;
    return (source) => runChain(source, steps, last);
  };
