import type { TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { Part } from "../game/text";

/** Only the characters that the game accepts in a link. It would refuse the whole line otherwise. */
const ADDRESS = /^https?:\/\/(?:[\w.~:/?#@!$&'()*+,;=-]|%[\da-f]{2})+$/i;

/** If a line ends with a web address in a style of its own, makes that address a link. */
export function withLink(runs: TextRun[]): Part[] {
  const last = runs.at(-1);
  if (!last || !ADDRESS.test(last.text) || last.text.split("#").length > 2) return [{ runs }];
  const link: Part = { runs: [last], click: { action: "open_url", value: last.text } };
  return runs.length > 1 ? [{ runs: runs.slice(0, -1) }, link] : [link];
}
