"use client";

import { useTranslations } from "next-intl";
import { startTransition, useOptimistic, useRef } from "react";
import { ItemPicker, withAmount } from "@/components/cards/item-picker";
import { CommandButton } from "@/components/ui/command-form";
import { QueryLink } from "@/components/ui/query-link";
import { toast } from "@/components/ui/toast";
import { useCommand } from "@/components/ui/use-command";
import { shownName } from "@/lib/core/players/names";
import { isCurrency, type Stack } from "@/lib/platform/base/asset";
import { MAX_TRADE_STACKS } from "@/lib/platform/base/limits";
import { step } from "./actions";
import { ColumnSums } from "./column-sums";
import { MarketValue } from "./market-value";
import { linesOf, type Column, type Line, type Room } from "./room";
import { isOver } from "./status";
import { TradeBar } from "./trade-bar";
import { TradeColumn } from "./trade-column";

/** With more lines than this on either side, both draw their cards small to fit on one screen. */
const MAX_LARGE_LINES = 10;

const isShort = (lines: Line[]) => lines.some(({ short }) => short > 0);

const withoutShort = (lines: Line[]): Stack[] =>
  lines
    .map(({ item, amount, short }) => ({ asset: item.asset, amount: amount - short }))
    .filter(({ amount }) => amount > 0);

export function TradeRoom({ room }: { room: Room }) {
  const t = useTranslations("trades");
  const { id, status, sides, shelf } = room;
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
  const isCrowded = Math.max(lines.give.length, lines.ask.length) > MAX_LARGE_LINES;
  const table = useRef<HTMLDivElement>(null);

  function review() {
    const marked = table.current?.querySelector("[data-marked]");
    if (marked) marked.scrollIntoView({ block: "center" });
    else table.current?.scrollIntoView();
  }

  function fill(column: Column, items: Stack[]) {
    if (items.filter(({ asset }) => !isCurrency(asset)).length > MAX_TRADE_STACKS)
      return toast(t("full", { max: MAX_TRADE_STACKS }), true);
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
        details={room.details}
        isCrowded={isCrowded}
        onRemove={side.isEditable ? remove : undefined}
      >
        <ColumnSums
          room={room}
          column={column}
          stacks={columns[column]}
          lines={lines[column]}
          onFill={(items) => fill(column, items)}
        />
        {side.value && <MarketValue value={side.value} />}
      </TradeColumn>
    );
  }

  return (
    <>
      <div
        ref={table}
        className="leather grid grid-cols-1 gap-3 p-3.5 max-sm:-mx-3 sm:gap-5 sm:p-7"
      >
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-5">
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
        {room.swapFailed && !isOver(status) && (
          <p role="alert" className="text-sm text-bad">
            {t("swapFailed")}
          </p>
        )}
        {!isOver(status) && status !== "incoming" && (
          <div className="flex items-center justify-between gap-3 max-sm:px-1">
            <p className="text-xs text-muted sm:text-sm">{t("rule")}</p>
            <CommandButton
              action={step}
              input={{ id, step: "cancel" }}
              className="button-danger shrink-0 max-sm:w-24 max-sm:px-2"
            >
              {t("cancel")}
            </CommandButton>
          </div>
        )}
      </div>
      <TradeBar
        room={room}
        columns={columns}
        canConfirm={
          !isPending && shortColumns.length === 0 && columns.give.length + columns.ask.length > 0
        }
        onReview={review}
      />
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
