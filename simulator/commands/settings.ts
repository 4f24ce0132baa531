import type { GameRule, RuleName } from "../world/game-rules";
import { GAME_RULES } from "../world/game-rules";
import type { World } from "../world/world";
import type { Command } from "./source";
import { fail, reply, report } from "./source";

function sentenceOf({ release }: World, name: string, when: string, value: unknown): string {
  return release.since("26.3")
    ? `Game rule ${name} is ${when} set to ${String(value)}`
    : `Gamerule ${name} is ${when} set to: ${String(value)}`;
}

const modRule: Command = (reader, world) => {
  const name = reader.argument().token();
  const value = reader.done
    ? undefined
    : typeof world.modRule(name) === "number"
      ? reader.argument().integer(-1)
      : reader.literal("true", "false") === "true";
  return (source) => {
    const sentence = (when: string) => sentenceOf(world, name, when, world.modRule(name));
    if (value === undefined)
      return reply(source, sentence("currently"), Number(world.modRule(name)));
    if (world.release.since("26.3") && value === world.modRule(name)) fail(sentence("already"));
    world.level.modRules.set(name, value);
    return report(source, sentence("now"), Number(value));
  };
};

export const gamerule: Command = (reader, world) => {
  const [, asked = ""] = reader.input.slice(reader.at).split(" ");
  if (world.modRule(asked) !== undefined) return modRule(reader, world);
  const rules = new Map(
    (Object.entries(GAME_RULES) as [RuleName, GameRule][])
      .filter(([, { since = "1.20.5" }]) => world.release.since(since))
      .map(([now, { formerly }]) => [world.release.since("1.21.11") ? now : formerly, now]),
  );
  const name = reader.literal(...rules.keys());
  const rule = rules.get(name) ?? reader.failArgument();
  const readValue = () =>
    typeof GAME_RULES[rule].initial === "number"
      ? reader.argument().integer()
      : reader.literal("true", "false") === "true";
  const value = reader.done ? undefined : readValue();
  const reworded = world.release.since("26.3");
  return (source) => {
    const current = () => world.ruleValue(rule, source.dimension);
    const sentence = (when: string) => sentenceOf(world, name, when, current());
    if (value === undefined) return reply(source, sentence("currently"), Number(current()));
    if (reworded && value === current()) fail(sentence("already"));
    world.level.rules.set(world.ruleKey(rule, source.dimension), value);
    return report(source, sentence("now"), Number(value));
  };
};

export const version: Command = (reader, { release }) => {
  if (!release.since("1.21.6")) reader.failUnknown(0);
  return (source) => {
    const lines = ["Server version info:", `id = ${release.version}`, `name = ${release.version}`];
    for (const line of lines) source.output(line);
    return 1;
  };
};
