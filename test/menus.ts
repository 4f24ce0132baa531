import { expect } from "vitest";
import { chatOf, until } from "./bridge";

const dialogText = ({ title, body, buttons }) =>
  [title, body, ...buttons.map(({ label }) => label)].join("\n");

/** Drives a player's menu, whether the game shows it as dialogs or in chat. */
export function menuOf(link, player, { inDialogs = false } = {}) {
  const menu = {
    /** What the latest action made the game show. */
    text: "",
    /** Acts, then waits until the screen or the chat shows `expected`, and the bridge is done. */
    async after(act, expected) {
      const from = player.chat.length;
      act();
      const shown = () =>
        [
          chatOf({ chat: player.chat.slice(from) }),
          player.dialog ? dialogText(player.dialog) : "",
        ].join("\n");
      await until(() => expect(shown()).toContain(expected));
      let told;
      do {
        told = player.chat.length;
        await link.polled();
      } while (player.chat.length > told);
      return (menu.text = shown());
    },
    async open(expected = "Cards found") {
      await link.polled();
      if (player.dialog) player.press(player.dialog.buttons.at(-1).label);
      return menu.after(() => player.type("/trigger classeur"), expected);
    },
    choose: (label, expected) =>
      menu.after(() => (inDialogs ? player.press(label) : player.click(label)), expected),
    typePrice: (price, expected) =>
      menu.after(
        () =>
          inDialogs
            ? player.press("Continue", { typed: price })
            : player.type(player.click("classeur.sell") + price),
        expected,
      ),
    /** The command behind a button, without pressing it. */
    commandOf: (label) =>
      (inDialogs
        ? player.dialog.buttons.find((button) => button.label.includes(label))
        : player.chat
            .flatMap(({ runs }) => runs)
            .findLast((run) => run.click && run.text.includes(label))
      ).click.value.replace(/^\/?/, "/"),
  };
  return menu;
}
