"use client";

import { useTranslations } from "next-intl";
import { startTransition, useOptimistic, useState } from "react";
import { ItemPicker, withAmount, type Pickable } from "@/components/cards/item-picker";
import type { ItemView } from "@/components/cards/item-view";
import type { PlayerView } from "@/components/players/player-link";
import { CommandButton } from "@/components/ui/command-form";
import { Failure } from "@/components/ui/failure";
import { useCommand } from "@/components/ui/use-command";
import type { Stack } from "@/lib/base/asset";
import { MAX_TRADE_STACKS } from "@/lib/base/limits";
import { naming } from "@/lib/i18n/elision";
import { shownName } from "@/lib/players/names";
import { step } from "./actions";
import { Countdown } from "./countdown";
import { isOver, type TradeStatus } from "./status";
import { TradeColumn } from "./trade-column";

/** Named after the step that fills it: "give" is the viewer's column, "ask" the other's. */
type Column = "give" | "ask";

export interface Room {
  id: number;
  revision: number;
  status: TradeStatus;
  swapInMs: number | null;
  swapFailed: boolean;
  sides: Record<
    Column,
    {
      player: PlayerView;
      confirmed: boolean;
      items: Stack[];
      views: ItemView[];
      pickable: Pickable[] | null;
    }
  >;
}

function Controls({
  room: { id, revision, status, sides },
  canConfirm,
}: {
  room: Room;
  canConfirm: boolean;
}) {
  const t = useTranslations("trades");
  const button = (
    name: "accept" | "refuse" | "unconfirm" | "cancel" | "confirm",
    className = "",
  ) => (
    <CommandButton action={step} input={{ id, step: name, revision }} className={className}>
      {t(name)}
    </CommandButton>
  );
  if (status === "incoming")
    return (
      <>
        {button("refuse", "button-danger")}
        {button("accept", "button-primary")}
      </>
    );
  return (
    <>
      {button("cancel", "button-danger")}
      {sides.give.confirmed ? (
        button("unconfirm")
      ) : canConfirm ? (
        button("confirm", "button-primary")
      ) : (
        <button className="button button-primary" disabled>
          {t("confirm")}
        </button>
      )}
    </>
  );
}

export function TradeRoom({ room }: { room: Room }) {
  const t = useTranslations("trades");
  const { id, status, sides, swapInMs } = room;
  const { run, failure, isPending } = useCommand(step);
  const [columns, showColumn] = useOptimistic(
    { give: sides.give.items, ask: sides.ask.items },
    (shown, [column, items]: [Column, Stack[]]) => ({ ...shown, [column]: items }),
  );
  const [wantedSource, setSource] = useState<Column>("give");
  const source = sides[wantedSource].pickable ? wantedSource : "give";
  const pickable = sides[source].pickable;
  const name = shownName(sides.ask.player);

  function fill(column: Column, items: Stack[]) {
    if (items.length > MAX_TRADE_STACKS) return;
    startTransition(() => {
      showColumn([column, items]);
      run({ id, step: column, items });
    });
  }

  function columnOf(column: Column, title: string) {
    const side = sides[column];
    const views = [...side.views, ...(side.pickable ?? []).map(({ item }) => item)];
    const stacks = columns[column]
      .toSorted((a, b) => a.asset.localeCompare(b.asset))
      .flatMap(({ asset, amount }) =>
        views
          .filter((item) => item.asset === asset)
          .slice(0, 1)
          .map((item) => ({ item, amount })),
      );
    const remove = (item: ItemView, amount: number) =>
      fill(column, withAmount(columns[column], item.asset, amount - 1));
    return (
      <TradeColumn
        title={title}
        player={side.player}
        confirmed={side.confirmed && !isPending}
        stacks={stacks}
        onRemove={side.pickable ? remove : undefined}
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
        <div className="flex flex-wrap items-center justify-between gap-3 max-sm:px-1">
          <p
            role="status"
            className={`text-lg font-extrabold ${status === "completed" ? "text-good" : status === "countdown" ? "text-gold" : ""}`}
          >
            {swapInMs === null ? t(`status.${status}`, naming(name)) : <Countdown ms={swapInMs} />}
          </p>
          {!isOver(status) && (
            <div className="flex flex-wrap gap-2">
              <Controls
                room={room}
                canConfirm={!isPending && columns.give.length + columns.ask.length > 0}
              />
            </div>
          )}
        </div>
        {room.swapFailed && !isOver(status) && (
          <p role="alert" className="text-sm text-bad">
            {t("swapFailed")}
          </p>
        )}
        {failure && <Failure code={failure} />}
      </div>
      {pickable && (
        <ItemPicker
          key={source}
          items={pickable}
          picked={columns[source]}
          onChange={(items) => fill(source, items)}
        >
          {sides.ask.pickable ? (
            <div role="group" aria-label={t("source")} className="segmented *:cursor-pointer">
              {(["give", "ask"] as const).map((column) => (
                <button
                  key={column}
                  aria-current={column === source || undefined}
                  onClick={() => setSource(column)}
                >
                  {t(column === "give" ? "myVault" : "theirCards")}
                </button>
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
