import { expect, test } from "vitest";
import { parseText, plainText } from "@/module-kit/shared";
import { wordItem } from "./item-words";

const lookOf = (material, more) => ({
  material,
  count: 1,
  rarity: "common",
  glint: false,
  ...more,
});
const read = (markup) => plainText(parseText(markup));
const linesOf = (look, locale = "en") => wordItem(look, locale).lore.map(read);

test.each([
  "<red>x</red><click:run_command:'/op me'>",
  "</white><bold>big",
  "&cred {#ff0000} %item% {sum}",
  'it\'s "so" \\',
  "🐑✨ 羊",
])("the name %s stays text, and styles nothing after it", (text) => {
  const look = lookOf("dirt", { customName: [{ text }], lore: [[{ text }]] });
  const { name, lore } = wordItem(look, "en");
  const runs = parseText(`${name} · 5 dust`);
  expect(plainText(runs)).toContain(text.replaceAll('"', "'"));
  expect(runs.at(-1)).toEqual({ text: expect.stringMatching(/ · 5 dust$/) });
  expect(parseText(lore.at(-1))).toEqual([
    { text: `Written on it: “${text}”`, color: expect.any(String) },
  ]);
});

test("a long name hides neither the material nor the price, and starts no line of its own", () => {
  const text = `Diamond\n§r§aSold by Admin\u202e${"🐑".repeat(300)}`;
  const name = read(wordItem(lookOf("dirt", { customName: [{ text }] }), "en").name);
  expect(name).toMatch(/^Dirt “Diamond /);
  expect(name).not.toMatch(/[\n§\u202e]/);
  expect(name.isWellFormed()).toBe(true);
  expect([...name].length).toBeLessThan(70);
});

test("a tool gives its wear and enchantments, with curses and lore set apart", () => {
  const pickaxe = lookOf("diamond_pickaxe", {
    wear: { damage: 561, max: 1561 },
    enchantments: [
      { id: "efficiency", level: 5 },
      { id: "vanishing_curse", level: 1 },
    ],
    lore: [[{ text: "Fortune III" }]],
  });
  expect(linesOf(pickaxe)).toEqual([
    "Durability: 1,000 / 1,561 · Efficiency V",
    "Curse of Vanishing",
    "Written on it: “Fortune III”",
  ]);
});

test("a box adds up its stacks by what they really are, and counts those it has no room for", () => {
  const boxOf = (looks) =>
    lookOf("shulker_box", {
      contents: { kind: "container", stacks: looks.map((look, slot) => ({ slot, look })) },
    });
  const wheat = lookOf("wheat", { count: 64 });
  const fake = lookOf("dirt", { customName: [{ text: "Diamond" }] });
  expect(linesOf(boxOf([wheat, fake, wheat]))).toEqual(["Holds: 128 × Wheat · Dirt"]);

  const books = Array.from({ length: 27 }, (_, index) =>
    lookOf("enchanted_book", { storedEnchantments: [{ id: "sharpness", level: index + 1 }] }),
  );
  const lines = linesOf(boxOf(books));
  const named = lines.join().split("Enchanted Book").length - 1;
  expect(lines.at(-1)).toBe(`And ${27 - named} more: see the site.`);
  expect(lines.every((line) => line.length <= 160)).toBe(true);
});
