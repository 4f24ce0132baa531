import { testsTheSimulator } from "./verdict";

const UUID = /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/g;
/** A random name: that of a score holder that guards a command, or one that stands in quotes. */
const RANDOM_NAME = /(?<= )#[\da-f]{16}(?= )|"[\da-f]{16,32}"/g;
/** A whole number that stands alone, and so is not part of an id, a name or a range. */
const NUMBER = /(?<=[ =,;[]|[{,]\w{1,32}:)-?(0|[1-9]\d*)(?=[ ,\]}]|$)/g;

function shapeOf({ version, accepted, test, command, files }) {
  const text = command
    ?.replace(UUID, "\0uuid")
    .replace(RANDOM_NAME, "\0name")
    .replace(NUMBER, "\0int");
  return JSON.stringify([version, accepted, testsTheSimulator(test), text ?? files]);
}

/** The first record, and those that have the lowest and the highest number in each place. */
function extremesOf(records) {
  const numbers = records.map(({ command }) => (command?.match(NUMBER) ?? []).map(BigInt));
  const bestAt = (place, isBetter) =>
    numbers.reduce((best, row, at) => (isBetter(row[place], numbers[best][place]) ? at : best), 0);
  const chosen = numbers[0].flatMap((_, place) => [
    bestAt(place, (a, b) => a < b),
    bestAt(place, (a, b) => a > b),
  ]);
  return [...new Set([0, ...chosen])].map((at) => records[at]);
}

/**
 * Chooses the records to judge among those that differ only by UUIDs, random names and numbers.
 * That hides no fault. One well-formed UUID or name is as good as another. The game limits a number
 * to a range, so if any number is refused, the lowest or the highest is too.
 */
export function samplesOf(records) {
  const byShape = new Map();
  for (const record of records) {
    const shape = shapeOf(record);
    if (!byShape.has(shape)) byShape.set(shape, []);
    byShape.get(shape).push(record);
  }
  return [...byShape.values()].flatMap(extremesOf);
}
