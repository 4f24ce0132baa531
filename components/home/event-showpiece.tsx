import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { artAddress, wrapperAddress } from "@/lib/core/art/gallery";
import { rarestFirst } from "@/lib/core/binder/rules";

/** The booster stands in the middle, with the rarest cards nearest to it. */
const FAN = [
  "z-10 order-4 translate-y-2 rotate-7",
  "z-10 order-2 translate-y-2 -rotate-7",
  "order-5 translate-y-7 rotate-15",
  "order-1 translate-y-7 -rotate-15",
];

export function EventShowpiece({ catalog, event }: { catalog: Catalog; event: Group }) {
  const cards = rarestFirst(event.cards.filter((card) => !card.secret)).slice(0, FAN.length);
  return (
    <div className="isolate flex items-center justify-center bg-radial from-accent-fill/30 to-transparent to-70% pt-3 pb-9 *:-mx-5.5 sm:[--zoom:3] sm:*:-mx-6">
      <img
        src={wrapperAddress(catalog, event)}
        alt=""
        className="card-art z-20 order-3 card-shadow"
      />
      {cards.map(({ id }, index) => (
        <img
          key={id}
          src={artAddress(catalog, `card:${id}`)}
          alt=""
          className={`card-art card-shadow ${FAN[index]}`}
        />
      ))}
    </div>
  );
}
