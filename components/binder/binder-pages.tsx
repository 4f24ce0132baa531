import { useEffect, useRef, useState, type MouseEvent } from "react";
import { isPlainClick } from "@/components/ui/clicks";
import { linkOf, watchIntent } from "@/components/ui/link-intent";
import { LoadingBar } from "@/components/ui/loading-bar";
import type { Styled } from "@/components/ui/markup";
import { Pager } from "@/components/ui/pager";
import { playPageTurn } from "@/components/ui/sounds";
import { CARDS_PER_PAGE, indexOfKey, numberKey, pageStart } from "@/lib/core/binder/layouts";
import { cardAddress, load } from "./binder-source";
import { CardDialog } from "./card-dialog";
import type { PocketView } from "./pocket-view";
import { Spread } from "./spread";
import { useOpenPage, type Pockets } from "./use-open-page";
import { usePageGestures } from "./use-page-gestures";
import { usePlace } from "./use-place";

interface Props extends Pockets {
  groupName: Styled;
  /** The pocket that the address named when the server rendered the page. */
  linked: PocketView | null;
}

function cardIn(link: HTMLAnchorElement | null) {
  const query = new URLSearchParams(link?.closest(".sheet") ? link.search : "");
  const card = query.get("card");
  return card ? { card, at: query.get("at") } : null;
}

/** A hidden card has a button instead of a link. Its value is the pocket's index in the page. */
function hiddenCardIn({ target }: MouseEvent, page: { start: number; pockets: PocketView[] }) {
  const button = target instanceof Element ? target.closest("button") : null;
  const pocket = button && page.pockets[Number(button.value)];
  return pocket && { card: numberKey(pocket.number), at: page.start + Number(button.value) + 1 };
}

/** Turns the pages and opens the cards of a collection. Neither asks the server for a page. */
export function BinderPages(props: Props) {
  const { source, total } = props;
  const { layout, holo } = source;
  const place = usePlace();
  const index = place.at ? Math.min(place.at, total) - 1 : props.index;
  const open = useOpenPage(props, pageStart(layout, index));
  const [flip, setFlip] = useState("");
  const binder = useRef<HTMLDivElement>(null);

  const perPage = CARDS_PER_PAGE[layout];
  const [page, pages] = [Math.floor(index / perPage) + 1, Math.ceil(total / perPage)];
  const queryOf = (to: number) => ({ at: (to - 1) * perPage + 1, page: null, card: null });

  function goTo(to: number) {
    if (to < 1 || to > pages || to === page) return;
    setFlip(to > page ? "flip-forward" : "flip-back");
    place.replace(queryOf(to));
    // Making the sound takes a while, so it waits until the new page has been painted.
    requestAnimationFrame(() => setTimeout(playPageTurn));
    // The grid's pager is below its cards, so the new page would otherwise be seen from its end.
    if (layout === "grid" && (binder.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
  }
  const gestures = usePageGestures((direction) => goTo(page + direction));

  function openCard(event: MouseEvent) {
    const chosen = cardIn(linkOf(event.nativeEvent)) ?? hiddenCardIn(event, open);
    if (!chosen || !isPlainClick(event)) return;
    event.preventDefault();
    place.push(chosen);
  }
  useEffect(
    () =>
      watchIntent((link) => {
        const chosen = cardIn(link);
        if (chosen) void load(source, cardAddress(source, chosen.card));
      }),
    [source],
  );

  const known = props.linked ? [props.linked, ...open.pockets] : open.pockets;
  const pager = pages > 1 && (
    <Pager
      page={page}
      pages={pages}
      linkTo={(to) => ({
        set: queryOf(to),
        prefetch: false,
        onClick(event) {
          if (!isPlainClick(event)) return;
          event.preventDefault();
          goTo(to);
        },
      })}
    />
  );

  return (
    <>
      <div
        ref={binder}
        onClick={openCard}
        onAnimationEnd={({ animationName }) => animationName === flip && setFlip("")}
        className="grid touch-pan-y touch-pinch-zoom grid-cols-1 gap-3"
        {...gestures}
      >
        {layout !== "grid" && pager}
        <Spread
          // The grid keeps its pockets from page to page, which is much quicker than making new ones.
          key={layout === "grid" ? layout : open.start}
          layout={layout}
          holo={holo}
          groupName={props.groupName}
          pockets={open.pockets}
          first={open.start}
          flip={open.isLate ? "" : flip}
        />
        {layout === "grid" && pager}
      </div>
      {open.isLate && <LoadingBar />}
      {place.card && (
        <CardDialog
          key={place.card}
          source={source}
          groupName={props.groupName}
          id={place.card}
          pocket={known[indexOfKey(known, place.card)]}
          onClose={() => place.replace({ card: null, at: index + 1 })}
        />
      )}
    </>
  );
}
