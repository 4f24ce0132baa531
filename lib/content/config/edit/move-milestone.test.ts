import { expect, test } from "vitest";
import { moveMilestone } from "./move-milestone";

test.each([
  [
    ["config", "milestones"],
    "milestones:\r\n  # First\r\n  25: { message: [Hi] } # Ours\r\n  50: {}\r\n",
  ],
  [
    ["groups", "farm", "milestones"],
    'groups:\n  farm:\n    milestones: { "25": { broadcast: true } }\n',
  ],
])("a new percentage at %j changes the key alone", (place, text) => {
  expect(moveMilestone({ [place[0]]: text }, place, "25", "100")).toEqual({
    [place[0]]: text.replace("25", "100"),
  });
});

test("a milestone that has no key of its own is refused", () => {
  const files = { config: "milestones.25.broadcast: true\n" };
  expect(() => moveMilestone(files, ["config", "milestones"], "25", "30")).toThrow(
    "key of its own",
  );
});
