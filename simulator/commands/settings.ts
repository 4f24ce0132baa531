import type { World } from "../world/world";
import type { Command } from "./source";
import { fail, reply, report } from "./source";

/** Each rule's name from 1.21.11 on, followed by its earlier name. */
const RULES = [
  ["send_command_feedback", "sendCommandFeedback"],
  ["log_admin_commands", "logAdminCommands"],
  ["keep_inventory", "keepInventory"],
  ["pvp", "pvp"],
] as const;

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
  const names = RULES.map(([now, before]) => (world.release.since("1.21.11") ? now : before));
  const name = reader.literal(
    ...names.filter((one) => one !== "pvp" || world.release.since("1.21.9")),
  );
  const [rule] = RULES[names.indexOf(name)] ?? RULES[0];
  const value = reader.done ? undefined : reader.literal("true", "false") === "true";
  const reworded = world.release.since("26.3");
  return (source) => {
    const current = () => world.rule(rule, source.dimension);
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
