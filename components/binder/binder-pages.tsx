"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { startTransition, useOptimistic, useState } from "react";
import { isPlainClick } from "@/components/ui/clicks";
import { Pager } from "@/components/ui/pager";
import { replaceQuery, withQuery } from "@/components/ui/query";
import { deserialize, type Serialized } from "@/components/ui/serialized";
import { CARDS_PER_PAGE, pageStart, type Layout } from "@/lib/core/binder/layouts";
import { LargePocket } from "./large-pocket";
import { PocketGrid } from "./pocket-grid";
import type { PocketView } from "./pocket-view";
import { usePageGestures } from "./use-page-gestures";

interface SpreadProps {
  layout: Layout;
  pockets: PocketView[];
  /** The index of `pockets[0]` in the whole list. */
  first: number;
  holo: boolean;
}

function Spread({ layout, pockets, first, holo, flip }: SpreadProps & { flip: string }) {
  if (layout === "grid") return <PocketGrid pockets={pockets} first={first} className={flip} />;
  const large = (index: number, className: string) =>
    pockets[index] && (
      <LargePocket
        pocket={pockets[index]}
        at={first + index + 1}
        holo={holo}
        className={className}
      />
    );
  if (layout === "binder") {
    return (
      <div className={`sheet relative px-3 py-6 [--zoom:5] sm:py-10 sm:[--zoom:6] ${flip}`}>
        <div className="rings absolute inset-y-6 -left-3 w-6 sm:w-9" />
        {large(0, "flex-col md:flex-row")}
      </div>
    );
  }
  const page = "sheet px-1 py-5 sm:py-8";
  return (
    <div className="relative grid grid-cols-2 gap-1.5 [--zoom:2] min-[360px]:[--zoom:3] sm:gap-3 md:[--zoom:5]">
      <div className={`${page} ${flip === "flip-back" ? flip : ""}`}>{large(0, "flex-col")}</div>
      <div className={`${page} ${flip === "flip-forward" ? flip : ""}`}>{large(1, "flex-col")}</div>
      <div className="rings absolute inset-y-4 left-1/2 w-4 -translate-x-1/2 sm:w-12" />
    </div>
  );
}

interface Props extends Omit<SpreadProps, "pockets"> {
  pockets: Serialized<PocketView[]>;
  index: number;
  total: number;
}

/** `pockets` is the batch around `index`. Changing pages within the batch needs no request. */
export function BinderPages(props: Props) {
  const { layout, first, total } = props;
  const pockets = deserialize(props.pockets);
  const router = useRouter();
  const query = useSearchParams();
  const [flip, setFlip] = useState("");

  const isLoaded = (index: number) => index >= first && index < first + pockets.length;
  const asked = Number(query.get("at")) - 1;
  const reached = pageStart(
    layout,
    Number.isInteger(asked) && isLoaded(asked) ? asked : props.index,
  );
  const perPage = CARDS_PER_PAGE[layout];
  // The address changes a moment after a press, or once the next batch has come. Counting from the
  // page last asked for means that no press is lost in the meantime.
  const [page, setPage] = useOptimistic(reached / perPage + 1);
  const start = isLoaded((page - 1) * perPage) ? (page - 1) * perPage : reached;
  const pages = Math.ceil(total / perPage);
  const queryOf = (to: number) => ({ at: (to - 1) * perPage + 1, page: null, card: null });

  function goTo(to: number) {
    if (to < 1 || to > pages || to === page) return;
    setFlip(to > page ? "flip-forward" : "flip-back");
    startTransition(() => {
      setPage(to);
      if (isLoaded((to - 1) * perPage)) replaceQuery(queryOf(to));
      else router.replace(withQuery(query, queryOf(to)), { scroll: layout === "grid" });
    });
  }
  const gestures = usePageGestures((direction) => goTo(page + direction));
  const pager = pages > 1 && (
    <Pager
      page={page}
      pages={pages}
      linkTo={(to) => ({
        set: queryOf(to),
        onClick(event) {
          if (!isPlainClick(event)) return;
          event.preventDefault();
          goTo(to);
        },
      })}
    />
  );

  return (
    <div className="grid touch-pan-y touch-pinch-zoom grid-cols-1 gap-3" {...gestures}>
      {layout !== "grid" && pager}
      <Spread
        key={start}
        {...props}
        pockets={pockets.slice(start - first, start - first + perPage)}
        first={start}
        flip={flip}
      />
      {layout === "grid" && pager}
    </div>
  );
}
