import { expect, test } from "vitest";
import { catalogOf, TINY_TEXTS } from "@/test/configs";
import { shownGifts } from "./shown-gifts";

test.each([true, false])("a past reward shows money only while it is on (%s)", (enabled) => {
  const catalog = catalogOf({ ...TINY_TEXTS, config: `money: { enabled: ${enabled} }` });
  const [dust, money] = ["dust", "money"].map((asset) => ({ asset, amount: 5 }));
  expect(shownGifts(catalog, [dust, money])).toEqual({
    gifts: enabled ? [dust, money] : [dust],
    hidesMoney: !enabled,
  });
});
