import { Dialog } from "@/components/ui/dialog";
import type { Styled } from "@/components/ui/markup";
import { textOf } from "@/components/ui/styled-text";
import { cardAddress, useLoaded, type BinderSource } from "./binder-source";
import { CardDetail } from "./card-detail";
import type { CardDetails } from "./card-details";
import type { PocketView } from "./pocket-view";
import { useLatest } from "./use-latest";

interface Props {
  source: BinderSource;
  groupName: Styled;
  id: string;
  /** The card's pocket, if the open page shows it. */
  pocket: PocketView | undefined;
  /** The details that came with the page. They may be another card's. */
  sent: CardDetails | null;
  onClose: () => void;
}

/** Opens at once with what the card's pocket shows, and adds the card's details when they come. */
export function CardDialog({ source, groupName, id, pocket, sent, onClose }: Props) {
  const given = sent?.pocket.id === id ? sent : undefined;
  const loaded = useLoaded<CardDetails>(source, pocket && !given ? cardAddress(source, id) : null);
  // The details stay during a refresh, so that a form in the dialog keeps what was typed.
  const details = useLatest(given ?? loaded);
  const shown = (given ?? loaded)?.pocket ?? pocket;
  if (!shown) return null;
  return (
    <Dialog wide grows label={textOf(shown.name ?? "")} onClose={onClose}>
      <CardDetail
        id={id}
        groupName={groupName}
        pocket={shown}
        holo={source.holo}
        details={details}
      />
    </Dialog>
  );
}
