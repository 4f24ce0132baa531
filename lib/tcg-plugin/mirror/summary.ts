import { groupBy, sum } from "@/lib/platform/base/lists";
import type { PluginPlayer, RowProblem } from "@/lib/tcg-plugin/player-import/rows";

const PLAYERS_SHOWN = 5;
const EXAMPLES_SHOWN = 3;

function copiesOf({ cards }: PluginPlayer, kind: "card" | "holo") {
  return [...cards].filter(([asset]) => asset.startsWith(`${kind}:`)).map(([, copies]) => copies);
}

/** Summarises the data read from the plugin, in a form small enough to store and to display. */
export function summarise(players: readonly PluginPlayer[], problems: readonly RowProblem[]) {
  const rows = players.map((player) => ({
    name: player.name ?? player.uuid.slice(0, 8),
    cards: copiesOf(player, "card").length,
    copies: sum(copiesOf(player, "card")),
    holos: sum(copiesOf(player, "holo")),
    dust: player.dust,
    packs: player.packs + player.boosters,
    completions: player.completions.length,
  }));
  const total = (figure: Exclude<keyof (typeof rows)[number], "name">) =>
    sum(rows.map((row) => row[figure]));
  return {
    players: players.length,
    nameless: players.filter(({ name }) => !name).length,
    totals: {
      cards: total("cards"),
      copies: total("copies"),
      holos: total("holos"),
      dust: total("dust"),
      packs: total("packs"),
      completions: total("completions"),
    },
    top: rows.toSorted((a, b) => b.cards - a.cards).slice(0, PLAYERS_SHOWN),
    leftOut: [...groupBy(problems, ({ code }) => code)].map(([code, like]) => ({
      code,
      rows: like.length,
      examples: [...new Set(like.slice(0, 1000).map(({ value }) => value))].slice(
        0,
        EXAMPLES_SHOWN,
      ),
    })),
  };
}

export type Summary = ReturnType<typeof summarise>;
