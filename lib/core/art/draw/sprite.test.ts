import { describe, expect, it } from "vitest";
import { loadPortrait, parseSprite, portraitSubjects } from "./sprite";

describe("parseSprite", () => {
  it.each(["\n", "\r\n"])("reads colours and transparency with %j line ends", (lineEnd) => {
    const sprite = parseSprite(["r ff0000", "# 0080FF", "---", "r.#", ""].join(lineEnd));
    expect([sprite.width, sprite.height]).toEqual([3, 1]);
    expect([...sprite.data]).toEqual([255, 0, 0, 255, 0, 0, 0, 0, 0, 128, 255, 255]);
  });

  it.each([
    ["r red\n---\nr", /line 1: expected "<char> <rrggbb>"/],
    ["r ff0000\nr 00ff00\n---\nr", /line 2: "r" is already/],
    ["r ff0000\nrr", /line 2: .*"---"/],
    ["r ff0000\n---", /line 3: expected a row/],
    ["r ff0000\n---\nrr\nr", /line 4: expected 2 pixels, found 1/],
    ["r ff0000\n---\nrx", /line 3: "x" is not in the palette/],
  ])("names the bad line of %j", (text, message) => {
    expect(() => parseSprite(text)).toThrow(message);
  });
});

describe("portraits", () => {
  it("are all 36 x 40", () => {
    expect(portraitSubjects().size).toBeGreaterThan(0);
    for (const subject of portraitSubjects()) {
      const portrait = loadPortrait(subject);
      expect([portrait?.width, portrait?.height], subject).toEqual([36, 40]);
    }
  });

  it.each(["no_such_subject", "../portraits/pig", ""])("do not include %j", (subject) => {
    expect(loadPortrait(subject)).toBeNull();
  });
});
