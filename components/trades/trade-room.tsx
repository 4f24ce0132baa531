"use client";

import { useTranslations } from "next-intl";
import { startTransition, useOptimistic } from "react";
import { ItemPicker, withAmount } from "@/components/cards/item-picker";
import { QueryLink } from "@/components/ui/query-link";
import { toast } from "@/components/ui/toast";
import { useCommand } from "@/components/ui/use-command";
import { shownName } from "@/lib/core/players/names";
import type { Stack } from "@/lib/platform/base/asset";
import { MAX_TRADE_STACKS } from "@/lib/platform/base/limits";
import { naming } from "@/lib/platform/i18n/elision";
import { step } from "./actions";
import { Countdown } from "./countdown";
import { linesOf, type Column, type Line, type Room } from "./room";
import { isOver, type TradeStatus } from "./status";
import { TradeColumn } from "./trade-column";
import { TradeControls } from "./trade-controls";

const STATUS_COLORS: Partial<Record<TradeStatus, string>> = {
  completed: "text-good",
  countdown: "text-gold",
  changed: "text-gold",
  changedAndConfirmed: "text-gold",
  reversed: "text-bad",
};

const isShort = (lines: Line[]) => lines.some(({ short }) => short > 0);

const withoutShort = (lines: Line[]): Stack[] =>
  lines
    .map(({ item, amount, short }) => ({ asset: item.asset, amount: amount - short }))
    .filter(({ amount }) => amount > 0);

export function TradeRoom({ room }: { room: Room }) {
  const t = useTranslations("trades");
  const { id, status, sides, shelf, swapInMs } = room;
  const tFailure = useTranslations("failure");
  // Show a refusal as a toast, because the player may be in the picker, far below the columns.
  const { run, isPending } = useCommand(step, (code) => toast(tFailure(code), true));
  const [columns, showColumn] = useOptimistic(
    { give: sides.give.items, ask: sides.ask.items },
    (shown, [column, items]: [Column, Stack[]]) => ({ ...shown, [column]: items }),
  );
  const name = shownName(sides.ask.player);
  const lines = {
    give: linesOf(sides.give, columns.give, shelf),
    ask: linesOf(sides.ask, columns.ask, shelf),
  };
  const shortColumns = (["give", "ask"] as const).filter((column) => isShort(lines[column]));

  function fill(column: Column, items: Stack[]) {
    if (items.length > MAX_TRADE_STACKS) return toast(t("full", { max: MAX_TRADE_STACKS }), true);
    startTransition(() => {
      showColumn([column, items]);
      run({ id, step: column, items });
    });
  }

  function columnOf(column: Column, title: string) {
    const side = sides[column];
    const remove = ({ item, amount }: Line) =>
      fill(column, withAmount(columns[column], item.asset, amount - 1));
    return (
      <TradeColumn
        title={title}
        player={side.player}
        confirmed={side.confirmed && !isPending}
        lines={lines[column]}
        onRemove={side.isEditable ? remove : undefined}
      />
    );
  }

  return (
    <>
      <div className="leather grid grid-cols-1 gap-5 p-4 max-sm:-mx-3 sm:p-7">
        <div className="grid grid-cols-2 gap-2 sm:gap-5">
          {columnOf("give", t("youGive"))}
          {columnOf("ask", t("theyGive", { name }))}
        </div>
        {shortColumns.map((column) => (
          <div
            key={column}
            className="flex flex-wrap items-center justify-between gap-3 rounded-lg border border-bad/50 bg-night px-3 py-2"
          >
            <p role="alert" className="flex-1 basis-60 text-sm text-bad">
              {t(`shortIn.${column}`, { name })}
            </p>
            {sides[column].isEditable && (
              <button className="button" onClick={() => fill(column, withoutShort(lines[column]))}>
                {t("removeShort")}
              </button>
            )}
          </div>
        ))}
        <div className="flex flex-wrap items-center justify-between gap-3 max-sm:px-1">
          <p role="status" className={`text-lg font-extrabold ${STATUS_COLORS[status] ?? ""}`}>
            {swapInMs === null ? t(`status.${status}`, naming(name)) : <Countdown ms={swapInMs} />}
          </p>
          {!isOver(status) && (
            <div className="flex flex-wrap gap-2">
              <TradeControls
                room={room}
                canConfirm={
                  !isPending &&
                  shortColumns.length === 0 &&
                  columns.give.length + columns.ask.length > 0
                }
              />
            </div>
          )}
        </div>
        {room.swapFailed && !isOver(status) && (
          <p role="alert" className="text-sm text-bad">
            {t("swapFailed")}
          </p>
        )}
      </div>
      {shelf && (
        <ItemPicker
          items={shelf.items}
          controls={shelf.controls}
          picked={columns[shelf.column]}
          onChange={(items) => fill(shelf.column, items)}
        >
          {shelf.canSwitch ? (
            <div role="group" aria-label={t("source")} className="segmented">
              {(["give", "ask"] as const).map((column) => (
                <QueryLink
                  key={column}
                  replace
                  aria-current={column === shelf.column || undefined}
                  set={{ theirs: column === "ask" ? 1 : null, page: null }}
                >
                  {t(column === "give" ? "myVault" : "theirCards")}
                </QueryLink>
              ))}
            </div>
          ) : (
            <h2 className="font-sans font-extrabold">{t("myVault")}</h2>
          )}
        </ItemPicker>
      )}
    </>
  );
}
