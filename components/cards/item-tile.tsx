import type { ReactNode } from "react";
import { showing } from "@/components/ui/styled-text";
import type { ItemView } from "./item-view";
import { RarityLabel } from "./rarity-label";

export function CountBadge({ count }: { count: number }) {
  return <span className="count">{`×${count}`}</span>;
}

const captionOf = ({ name, note, rarity, holo }: ItemView) => (
  <>
    <b {...showing(name)} />
    {note && <small>{note}</small>}
    {rarity && <RarityLabel rarity={rarity} holo={holo} />}
  </>
);

export function ItemCaption({ item }: { item: ItemView }) {
  return <span className="tile">{captionOf(item)}</span>;
}

/** An item with its name below. `children` are badges laid over the art. */
export function ItemTile({
  item,
  count,
  children,
}: {
  item: ItemView;
  count?: number;
  children?: ReactNode;
}) {
  return (
    <span className="tile">
      <span className={item.holo ? "shimmer relative mb-1.5" : "relative mb-1.5"}>
        <img src={item.art} alt="" loading="lazy" className="card-art" />
        {count !== undefined && <CountBadge count={count} />}
        {children}
      </span>
      {captionOf(item)}
    </span>
  );
}

export function CornerBadge({ children }: { children: ReactNode }) {
  return <span className="badge corner">{children}</span>;
}
