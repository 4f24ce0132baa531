import { useSearchParams } from "next/navigation";
import { memo } from "react";
import type { Styled } from "@/components/ui/markup";
import { withQuery } from "@/components/ui/query";
import type { Layout } from "@/lib/core/binder/layouts";
import { LargePocket } from "./large-pocket";
import { PocketGrid } from "./pocket-grid";
import type { PocketView } from "./pocket-view";

interface Props {
  layout: Layout;
  pockets: PocketView[];
  /** The index of `pockets[0]` in the whole list. */
  first: number;
  holo: boolean;
  groupName: Styled;
  /** The class that animates the turn. */
  flip: string;
}

function Sheets({ layout, pockets, first, holo, groupName, flip }: Props) {
  const kept = withQuery(useSearchParams(), { card: null, at: null });
  const query = kept === "?" ? kept : `${kept}&`;
  // `BinderPages` handles the clicks on these links, so they are plain anchors.
  function hrefOf(index: number) {
    const id = pockets[index]?.id;
    return id && `${query}card=${encodeURIComponent(id)}&at=${first + index + 1}`;
  }

  if (layout === "grid")
    return <PocketGrid pockets={pockets} hrefOf={hrefOf} holo={holo} className={flip} />;
  const large = (index: number, className: string) =>
    pockets[index] && (
      <LargePocket
        pocket={pockets[index]}
        href={hrefOf(index)}
        {...{ index, holo, groupName, className }}
      />
    );
  if (layout === "binder") {
    return (
      <div className={`sheet leaf relative px-3 py-4 [--zoom:5] sm:py-10 sm:[--zoom:6] ${flip}`}>
        <div className="rings absolute inset-y-6 -left-3 w-6 sm:w-9" />
        {large(0, "flex-col md:flex-row")}
      </div>
    );
  }
  const page = "sheet leaf px-1 py-5 sm:py-8 max-md:[&_.nameplate]:hidden";
  return (
    <div className="relative grid grid-cols-2 gap-1.5 [--zoom:2] min-[360px]:[--zoom:3] sm:gap-3 md:[--zoom:5]">
      <div className={`${page} ${flip === "flip-back" ? flip : ""}`}>{large(0, "flex-col")}</div>
      <div className={`${page} ${flip === "flip-forward" ? flip : ""}`}>{large(1, "flex-col")}</div>
      <div className="rings absolute inset-y-4 left-1/2 w-4 -translate-x-1/2 sm:w-12" />
    </div>
  );
}

/** The open page of the binder, in any layout. A card's dialog does not wait for it to render. */
export const Spread = memo(Sheets);
