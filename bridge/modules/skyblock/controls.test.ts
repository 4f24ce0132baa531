// @module-tag slow
import { expect, test } from "vitest";
import { hears, until } from "@/test/bridge";
import { menuOf } from "@/test/menus";
import { createSkyLink } from "@/test/skyblock-link";

test.each([
  ["chat", "1.20.5"],
  ["dialogs", "1.21.8"],
])("two players play from the game alone, in %s", async (shown, version) => {
  const link = await createSkyLink({ game: { version } });
  const inDialogs = shown === "dialogs";
  const [ann, bob] = [await link.join("Ann"), await link.join("Bob")];
  const [annMenu, bobMenu] = [ann, bob].map((player) => menuOf(link, player, { inDialogs }));
  const type = (player, trigger, expected) =>
    (player === ann ? annMenu : bobMenu).after(
      () => player.type(`/trigger classeur.${trigger}`),
      expected,
    );
  const arrives = (player) => until(() => expect(player.state.dimension).toBe("classeur:sky"));
  await link.polled();

  await type(ann, "island", "Start by choosing a faction");
  expect(Boolean(ann.dialog)).toBe(inDialogs);
  await annMenu.choose("Azure", "north-east");
  await annMenu.choose("Join", "This is final");
  await annMenu.choose("Join for good", "Welcome to Azure");
  await annMenu.choose("Create my island", "Your island is being built");
  await arrives(ann);

  await type(ann, "island", "Island no. 1");
  expect(Boolean(ann.dialog)).toBe(inDialogs);
  await annMenu.choose("Manage the island", "Members");
  await annMenu.choose("Members", "Members: 1 of 6");
  await annMenu.choose("Invite a player", "These players are online");
  await annMenu.choose("Bob", "Bob has 2 min");
  await hears(bob, "Ann invites you to join their island. You have 2 min to answer. [Accept]");
  await bobMenu.after(() => bob.click("Accept"), "puts you in Azure for good");
  await bobMenu.choose("Join the island", "is now your home");
  await type(bob, "accept", "There is no such invitation");
  await type(bob, "home", "Off to your island");
  await arrives(bob);

  const [x, y, z] = await link.centreOf(1);
  link.game.blocksIn("classeur:sky").set([x + 10, y, z], "diamond_block");
  await type(bob, "level", "Your blocks are counted. Level 2, with 150 points.");
  await type(ann, "level", "You can try again in 5 min.");
  await type(bob, "border", "The border is hidden for you.");
  await type(bob, "visit set 7", "This island does not exist");
  await type(bob, "bridge", "at level 15. Yours is at level 2.");

  const [command] = /island_delete set \d{4}/.exec(await type(ann, "island_delete", "To confirm"));
  await type(ann, command, "Your island is deleted.");
  await hears(bob, "Ann deleted your island.");
});
