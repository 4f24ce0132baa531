import { expect } from "@playwright/test";
import { button, expectAccessible, field } from "./pages";

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), width };
};

/** Two fingers that start `from` pixels to each side of a point, and end `to` pixels from it. */
async function pinch(page, { x, y }, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, reach?) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: reach ? [-1, 1].map((side, id) => ({ id, x: x + side * reach, y })) : [],
    });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd");
}

/** Moves a map that has opened on a bridge's hole, and searches it for `member`'s island. */
export async function exploreMap(page, member, island) {
  const map = page.getByRole("group", { name: /^Map of the islands/ });
  const hole = map.getByRole("link", { name: "Hole", exact: true });
  await expect(map).toHaveAttribute("data-zoom", "near");
  await expectAccessible(page);
  await map.scrollIntoViewIfNeeded();
  const middle = await middleOf(map);
  const offset = async (locator) => {
    const [{ x, y }, now] = [await middleOf(locator), await middleOf(map)];
    return Math.hypot(x - now.x, y - now.y);
  };
  await expect.poll(() => offset(hole)).toBeLessThan(8);

  // A drag that starts on a link moves the map, and does not follow the link.
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(middle.x + 80, middle.y, { steps: 2 });
  await page.mouse.up();
  expect(await offset(hole)).toBeGreaterThan(70);
  await map.press("ArrowRight");
  expect(await offset(hole)).toBeLessThan(8);

  const { width } = await middleOf(hole);
  await pinch(page, middle, 30, 60);
  await expect.poll(async () => (await middleOf(hole)).width / width).toBeCloseTo(2, 1);
  await button(page, "Show the whole world").click();
  expect((await middleOf(hole)).width).toBeLessThan(width);

  await field(page, "Find a player or an island").fill(member);
  await expect.poll(() => offset(map.getByRole("link", { name: island }).last())).toBeLessThan(8);
  await expect(map.locator("img").first()).toHaveJSProperty("naturalWidth", 640);
}
