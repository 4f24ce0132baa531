import { expect, test } from "vitest";
import { problemsWith, summarize } from "@/test/configs";
import { checkModuleFiles } from "./module-file";

const BLANKS = ["", " \r\n\n", "\uFEFF", "# Only a comment\n", "---\n# Nothing\n...\n"];

test.each(["config", "boosters", "objectives", "messages"])(
  "an empty %s.yml gets a warning",
  (name) => {
    for (const text of BLANKS) {
      expect(problemsWith({ [name]: text }).map(summarize)).toEqual([
        `${name}.yml:1 warning empty_file`,
      ]);
    }
    expect(problemsWith({ [name]: "{}\n" })).toEqual([]);
  },
);

test("so does a module's empty file", () => {
  const problems = checkModuleFiles([{ name: "bingo.yml", check: () => [] }], { "bingo.yml": "" });
  expect(problems.map(summarize)).toEqual(["bingo.yml:1 warning empty_file"]);
});
