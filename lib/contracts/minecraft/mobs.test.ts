import { expect, test } from "vitest";
import { VANILLA_ENTITIES, VANILLA_ITEMS } from "./ids/vanilla";
import { VANILLA_MOBS } from "./mobs";

// The registry of entities does not say which are mobs, but the registry of items does: the game
// gives a spawn egg to every mob except these two.
const WITHOUT_EGG = ["giant", "illusioner"];

test("the list of mobs has every mob of the registry, and nothing else", () => {
  const mobs = VANILLA_ENTITIES.filter(
    (id) => VANILLA_ITEMS.includes(`${id}_spawn_egg`) || WITHOUT_EGG.includes(id),
  );
  expect(VANILLA_MOBS).toEqual(mobs);
});
