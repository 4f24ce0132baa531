import { savedForms } from "@/lib/modules/goods/stack/saved-stacks";
import { byte, float, int, short, writeNbt } from "@/module-kit/nbt";

const MATERIALS = { wheat: 64, diamond: 64, oak_log: 64, ender_pearl: 16, saddle: 1 };
const TOOLS = ["diamond_pickaxe", "iron_sword", "bow"];
const WORDS = ["Épée", "🔥", "l'été", '"quoted"', "back\\slash", "§4red", "日本語", "a  b", "\0"];

/** Returns a function that draws the bytes of a stack. A fifth of them cannot be read from text. */
export function stackGenerator(random, dataVersion) {
  const { stack, inner, text, lore, enchantments, container } = savedForms(dataVersion);
  const pick = (list) => list[random(list.length)];
  const some = (most, make) => Array.from({ length: 1 + random(most) }, make);
  const words = () => some(3, () => pick(WORDS)).join(" ");
  const number = () => pick([byte, short, int, float, BigInt, (one) => one / 7])(random(100));

  function material(make) {
    const [id, most] = pick(Object.entries(MATERIALS));
    return make(id, 1 + random(most));
  }
  const tool = (make) =>
    make(pick(TOOLS), 1, {
      damage: int(1 + random(200)),
      enchantments: enchantments({ unbreaking: 1 + random(3) }),
      custom_name: text(words()),
      lore: lore(...some(3, words)),
    });
  const token = (data) => stack("paper", 1 + random(64), { custom_data: { plugin: data } });
  const box = (items) => stack("shulker_box", 1, { container: container(items) });
  const book = () =>
    inner("writable_book", 1, { writable_book_content: { pages: [{ raw: words() }] } });

  const makers = [
    ...Array(4).fill(() => material(stack)),
    ...Array(2).fill(() => tool(stack)),
    () => token({ owner: words(), values: { a: number(), b: number() } }),
    () => box(some(6, () => pick([material, tool])(inner))),
    () => token({ history: Array.from({ length: 130 }, () => int(random(1000))) }),
    () => box(some(2, book)),
  ];
  return () => writeNbt(pick(makers)());
}
