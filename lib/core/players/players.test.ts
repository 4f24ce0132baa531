import { describe, expect, test } from "vitest";
import { createWorld, ENGINES } from "@/test/world";
import { findFormerHolder } from "./former-names";
import { shownName } from "./names";
import { findPlayer, searchPlayers } from "./queries";
import { registerPlayers } from "./register-players";
import { suggestNames } from "./suggest-names";

const FIRST = "00000000-0000-0000-0009-01f00000aaaa";
const SECOND = "00000000-0000-0000-0009-01f00000bbbb";

describe.each(ENGINES)("players on %s", (engine) => {
  test("a search is trimmed, ignores case and accents, and matches anywhere", async () => {
    const world = await createWorld({ engine });
    for (const name of ["Malice", "Alice_2", "Alice", ".Bob", "100%"]) await world.join(name);
    const names = async (search, limit = 9) =>
      (await searchPlayers(world.db, search, limit)).map(shownName);

    expect(await names(" ALÎCE ")).toEqual(["Alice", "Alice_2", "Malice"]);
    expect(await names("lic", 2)).toEqual(["Alice", "Alice_2"]);
    expect(await names("2 alice")).toEqual(["Alice_2"]);
    expect(await names("bob")).toEqual([".Bob"]);
    expect(await names("_")).toEqual(["Alice_2"]);
    expect(await names("%")).toEqual(["100%"]);
    expect(await names("a\0")).toEqual([]);
    expect(await suggestNames(world.db, "Alcie")).toEqual(["Alice", "Alice_2"]);
    expect(await suggestNames(world.db, "Zebulon")).toEqual([]);
  });

  test("two players with one name are told apart, and each can be named", async () => {
    const world = await createWorld({ engine });
    await world.join("Dan", {}, SECOND);
    world.advance(1);
    await world.join("Dan", {}, FIRST);

    expect(await suggestNames(world.db, "dan")).toEqual(["Dan", "Dan#bbbb"]);
    expect(await findPlayer(world.db, "Dan ")).toMatchObject({ uuid: FIRST, handle: "Dan" });
    expect(await findPlayer(world.db, "dan#BBBB")).toMatchObject({ uuid: SECOND, handle: SECOND });
    expect(await findPlayer(world.db, "Dan#cccc")).toBeUndefined();
    await world.join("Daniel", {}, FIRST);
    expect(await findPlayer(world.db, SECOND)).toMatchObject({ tag: null, handle: "Dan" });
  });

  test("twins who have never joined still have an address each", async () => {
    const world = await createWorld({ engine });
    for (const uuid of [FIRST, SECOND])
      await registerPlayers(world.db, [{ uuid, name: "Dan", joined: false }], world.now());
    for (const uuid of [FIRST, SECOND]) {
      const { handle } = await findPlayer(world.db, uuid);
      expect((await findPlayer(world.db, handle)).uuid).toBe(uuid);
    }
  });

  test("a name that was given up leads to its last holder, in addresses alone", async () => {
    const world = await createWorld({ engine });
    for (const name of ["Dan", "Daniel", "Danny"]) await world.join(name, {}, FIRST);
    expect(await findFormerHolder(world.db, "DAN")).toMatchObject({ handle: "Danny" });
    expect(await findPlayer(world.db, "Dan")).toBeUndefined();

    world.advance(1);
    for (const name of ["Dan", "Eve"]) await world.join(name, {}, SECOND);
    expect(await findFormerHolder(world.db, "Dan")).toMatchObject({ handle: "Eve" });
  });
});
