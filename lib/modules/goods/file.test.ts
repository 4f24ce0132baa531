import { expect, test } from "vitest";
import { findBanned } from "./bans";
import { DEFAULT_FILE } from "./default-file";
import { GOODS_FILE } from "./file";

test("the editor's first file has no problem, and says what applies without one", () => {
  expect(GOODS_FILE.check(DEFAULT_FILE)).toEqual([]);
  expect(GOODS_FILE.read(DEFAULT_FILE)).toEqual(GOODS_FILE.read(""));
  expect(findBanned(GOODS_FILE.read(""), ["wheat", "command_block"])).toBe("command_block");
});

test("a ban is read in any spelling, and covers nothing else", () => {
  const settings = GOODS_FILE.read('banned: [TNT, "minecraft:elytra", "#minecraft:beds", "x:gun"]');
  const isBanned = (material) => findBanned(settings, [material]) !== undefined;
  expect(["tnt", "elytra", "red_bed", "x:gun"].filter(isBanned)).toHaveLength(4);
  expect(["tnt_minecart", "x:tnt", "gun", "bedrock"].filter(isBanned)).toEqual([]);
});

test.each([
  ['banned: ["#tcg:ores"]', "own_tag"],
  ["banned: [mmoitems:sword:flame]", "plugin_item"],
  ["banned: [diamnd]", "unknown_item"],
  ["banned: [beds]", "tag_without_hash"],
  ["daily_kilobytes: 100", "daily_below_max"],
])("%s would not do what its author means, and is reported in both languages", (text, code) => {
  const [english, french] = ["en", "fr"].map((locale) => GOODS_FILE.check(text, locale));
  expect(english).toMatchObject([{ code, line: 1 }]);
  expect(french[0].message).not.toBe(english[0].message);
});
