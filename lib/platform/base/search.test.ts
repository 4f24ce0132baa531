import { expect, test } from "vitest";
import { matcher, nearestNames } from "./search";

const NAMES = ["Vache dorée", "Cheval-squelette", "Œil de l’Ender", "nature_cow"];

test.each([
  ["", NAMES],
  ["  DOREE ", ["Vache dorée"]],
  ["che", ["Vache dorée", "Cheval-squelette"]],
  ["dorée   vache", ["Vache dorée"]],
  ["oeil de l'ender", ["Œil de l’Ender"]],
  ["nature cow", ["nature_cow"]],
  ["vache_doree", ["Vache dorée"]],
  [".*", []],
])("%j finds %j", (search, found) => {
  expect(NAMES.filter(matcher(search))).toEqual(found);
});

test.each([
  ["vahce", ["Vache dorée"]],
  ["cheval squelete", ["Cheval-squelette"]],
  ["dragon", []],
  ["zz", []],
])("%j suggests %j", (search, suggested) => {
  expect(nearestNames(search, NAMES)).toEqual(suggested);
});
