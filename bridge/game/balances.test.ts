import { expect, test } from "vitest";
import { certainCents, covers, hasMoved, isExact, readBalance } from "./balances";
import { readSums } from "./sums";

const uuid = "7d2f6c1e-4b0a-4c55-9a3e-0f8b1d6e2a47";
const read = (reply, name = "Bob42", mark) => readBalance(reply, { uuid, name }, mark);

test.each([
  ...[..." \u00a0\u202f\u2009\u2007'’_"].map((gap) => [`Balance: 12${gap}500,00 €`, 1_250_000]),
  ["Solde : 1 234 567 €", 123_456_700],
  ["Balance: ₹12,34,567.50", 123_456_750],
  ["Balance: Rs12,34,567", 123_456_700],
  ["Saldo: R$ 1.234,5", 123_450],
  ["Balance: 0.30000000000000004", 30],
  ["Balance: 1234.567", 123_457],
  ["Balance: 1.25E7", 1_250_000_000],
  ["Balance: -$10.50", -1050],
  ["Balance: $-10.50", -1050],
  ["Solde : −1 000,00 €", -100_000],
  ["Balance: -CHF 10", -1000],
  ["Balance - $10", 1000],
  ["-----10 coins-----", 1000],
  ["&6Balance: &a1&l2&r coins", 1200],
  ["\u001b[32mBalance: §x§1§2§3§4§5§6<#00ff00>7\u001b[0m", 700],
  ["Bob42 500 coins", 50_000],
  ["500 coins belong to BOB42.", 50_000],
  ["[Eco 2] [5] Bob42: 500", 50_000],
  ["~xX9 has 500", 50_000],
  [`${uuid} has 500`, 50_000],
  ["Balance: $500 (rank #3, 2nd of the town, +5% at 12:30)", 50_000],
  ["Balance: 500 kr", 50_000],
  ["Credits: 500 cr", 50_000],
])("%j is %j cents", (reply, cents) => expect(certainCents(read(reply))).toBe(cents));

test("a name made of digits is not the balance", () => {
  expect(certainCents(read("500 has 1,500.25", "500"))).toBe(150_025);
  expect(certainCents(read("500 has 500", "500"))).toBe(50_000);
});

test.each([
  "Balance: 1.250",
  "Balance: 1,250",
  "Balance: 1.2k",
  "Balance: 3 million",
  "Balance: ($500.00)",
  "Balance: 1.2.3",
  "Wallet: $500, bank: $20",
  "Balance: 12 50",
])("%j gives no figure", (reply) => expect(certainCents(read(reply))).toBeUndefined());

test("the decimal mark settles a number with three digits after it", () => {
  expect(certainCents(read("1.250 €", "Bob", ","))).toBe(125_000);
  expect(certainCents(read("1.250 €", "Bob", "."))).toBe(125);
});

test("a shortened balance is known only roughly, and proves no move", () => {
  expect(readSums("1.2k, 3,5 M or 2B")).toEqual([120_000, 350_000_000, 200_000_000_000]);
  expect(isExact(read("1.2k"))).toBe(false);
  expect(hasMoved(read("1.2k"), read("1.3k"), 10_000)).toBe(false);
});

test.each([
  ["1.250", 100, true],
  ["1.250", 10_000, undefined],
  ["1.250", 200_000, false],
  ["$1,250", 10_000, true],
  ["Wallet: 50, bank: 900", 10_000, undefined],
])("%j covers %j cents: %j", (reply, cents, is) => expect(covers(read(reply), cents)).toBe(is));

test.each([
  ["Wallet: 500, bank: 900", "Wallet: 400, bank: 900", -10_000, true],
  ["Wallet: 500, bank: 400", "Wallet: 500, bank: 400", -10_000, false],
  ["1.250", "1.350", 10_000, true],
  ["1.250", "101.25", 10_000, true],
  ["1,250", "-98,75", -10_000, false],
])("%j then %j shows a move of %j: %j", (before, after, cents, is) =>
  expect(hasMoved(read(before), read(after), cents)).toBe(is),
);
