import { expect, test } from "vitest";
import { catalogOf, problemsWith, SMALL_TEXTS, summarize } from "@/test/configs";
import { readRewardCommand } from "./reward-commands";

const catalog = catalogOf(SMALL_TEXTS);
const read = (command) => readRewardCommand(catalog, command, catalog.groups.get("nature"));

test.each([
  ["tcg givepack %player% nature_pack 3", "pack:nature_pack", 3],
  ["tcg givepack %player% %pack%", "pack:nature_pack", 1],
  ["tcg givepack %uuid% %group% 2", "pack:nature_pack", 2],
  ["tcg givebooster %player% booster_5", "booster:booster_5", 1],
  ["tcg givecard %player% nature_cow 2", "card:nature_cow", 2],
  ["tcg givecard %player% nature_cow 2 holo", "holo:nature_cow", 2],
  ["tcg givecard %player% nature_cow holo", "holo:nature_cow", 1],
  [" /TCG  GiveDust %player%  100 ", "dust", 100],
])("%s is carried out by the site", (command, asset, amount) => {
  expect(read(command)).toEqual({ does: "give", stack: { asset, amount } });
});

test.each(["give %player% diamond 5", "tcg givedust Notch 5", "say tcg givedust %player% 5"])(
  "%s is for the game",
  (command) => expect(read(command)).toEqual({ does: "deliver", command }),
);

test.each([
  ["tcg givepack %player% sea_pack 1", "error unknown_pack", '"sea_pack"'],
  ["tcg givepack %player% fram_pack 1", "error unknown_pack", 'mean "farm_pack"'],
  ["tcg givebooster %player% crate", "error unknown_booster", '"crate"'],
  ["tcg givecard %player% pgi", "error unknown_card", 'mean "pig"'],
  ["tcg givepak %player% farm_pack", "warning bad_reward_command", 'mean "givepack"'],
  ["tcg givedust Steve 5", "warning bad_reward_command", "%player%"],
  ["tcg givedust %plyer% 5", "warning unknown_placeholder", 'mean "%player%"'],
  ["eco give {player} 5", "warning unknown_placeholder", "Write %player%"],
  ["give %player% diamnod 5", "warning unknown_item", 'mean "diamond"'],
  ["give %player% #logs", "error tag_not_allowed", "one item"],
  ...["", "0", "-1", "1.5", "1e3", "5 5", "99999999999"].map((amount) => [
    `tcg givedust %player% ${amount}`,
    "warning bad_reward_command",
    "amount",
  ]),
])("the config check reports %s", (command, summary, cause) => {
  const problems = problemsWith({
    groups: `farm:\n  completion:\n    commands:\n      - say hello\n      - "${command}"\n`,
  });
  expect(problems.map(summarize)).toEqual([`groups.yml:5 ${summary}`]);
  expect(problems[0].message).toContain(cause);
});

const BAD = '{ commands: ["tcg givedust %player% none"] }';

test.each([
  ["config", `milestones:\n  50: ${BAD}`],
  ["config", `holo:\n  completion: ${BAD}`],
  ["config", 'binder_completion:\n  commands: ["tcg givepack %player% %pack%"]'],
  ["groups", `farm:\n  milestones: { 50: ${BAD} }`],
  ["objectives", `objectives:\n  hunt: { type: KILL, reward: ${BAD} }`],
])("the check looks in %s.yml at %j", (file, text) => {
  expect(problemsWith({ [file]: text }).map(summarize)).toEqual([
    `${file}.yml:2 warning bad_reward_command`,
  ]);
});

test("a bad command that several collections share is warned of once", () => {
  const problems = problemsWith({
    config: `milestones:\n  50: ${BAD}`,
    groups: "farm: {}\nsea: {}",
    cards: "pig: { group: farm }\ncod: { group: sea }",
  });
  expect(problems.map(summarize)).toEqual(["config.yml:2 warning bad_reward_command"]);
});
