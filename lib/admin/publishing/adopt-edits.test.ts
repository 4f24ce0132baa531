import { expect, test } from "vitest";
import { findOpenEdits } from "@/lib/link/servers/edits";
import { OPERATOR } from "@/lib/platform/base/actor";
import { handEdit, linkServer } from "@/test/servers";
import { createWorld, refusal } from "@/test/world";
import { adoptEdits } from "./adopt-edits";

async function setUp() {
  const world = await createWorld();
  const server = await linkServer(world);
  const liveCards = async () =>
    (await server.pull()).files.find(({ name }) => name === "cards.yml").text;
  async function adopt(edit, choice = {}) {
    await server.report("edited", { version: 1, edits: [edit] });
    const { seen } = await findOpenEdits(world.db, server.id);
    const { version } = await server.pull();
    const noteFor = (name) => `From ${name}`;
    await adoptEdits(world, OPERATOR, { id: server.id, seen, version, noteFor, ...choice });
  }
  return { world, server, adopt, liveCards, cards: await liveCards() };
}

test("an edit saved on Windows is merged with what was published since", async () => {
  const { world, server, adopt, liveCards, cards } = await setUp();
  await world.publish({ cards: cards.replace("Renard", "Goupil") });
  const edited = cards.replace("Cochon", "Cochon doré").replaceAll("\n", "\r\n");
  const edit = handEdit("cards.yml", Buffer.from(edited, "latin1"));
  await adopt(edit);
  expect(await liveCards()).toBe(
    cards.replace("Renard", "Goupil").replace("Cochon", "Cochon doré"),
  );
  expect(await server.pull()).toMatchObject({ version: 3, overwrite: [{ digest: edit.digest }] });
  expect(await findOpenEdits(world.db, server.id)).toBeNull();
});

test.each([
  ["server", "Porc"],
  ["site", "Goret"],
])("where both changed a line, the admin may keep the %s's", async (side, kept) => {
  const { world, adopt, liveCards, cards } = await setUp();
  await world.publish({ cards: cards.replace("Cochon", "Goret") });
  const edit = handEdit("cards.yml", cards.replace("Cochon", "Porc").replace("Renard", "Goupil"));
  await expect(adopt(edit)).rejects.toEqual(refusal("config_conflict"));
  await adopt(edit, { side });
  expect(await liveCards()).toBe(cards.replace("Cochon", kept).replace("Renard", "Goupil"));
});

test("what cannot be adopted publishes nothing and stays on the server", async () => {
  const { world, server, adopt, cards } = await setUp();
  const good = handEdit("cards.yml", cards.replace("Cochon", "Porc"));
  const unusable = [
    handEdit("cards.yml", cards.replace("COMMON", "USUAL")),
    handEdit("cards.yml", "a\0\0\0b\u0001"),
    handEdit("ops.json", "[]"),
    { ...good, content: null },
  ];
  for (const edit of unusable) await expect(adopt(edit)).rejects.toEqual(refusal("invalid_config"));
  await world.publish({ objectives: "" });
  await expect(adopt(good, { version: 1 })).rejects.toEqual(refusal("config_changed"));
  expect(await server.pull()).toMatchObject({ version: 2, overwrite: [] });
  expect(await server.standing()).toBe("edited");
});
