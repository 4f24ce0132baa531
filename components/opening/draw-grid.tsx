import { ItemTile } from "@/components/cards/item-tile";
import { Link } from "@/components/ui/link";
import { NewBadge } from "./new-badge";
import type { Draw } from "./opening";

/** The cards of an opening, each a link to its pocket in the binder. */
export function DrawGrid({ draws }: { draws: readonly Draw[] }) {
  const zoom = draws.length <= 2 ? "[--zoom:3] md:[--zoom:5]" : "[--zoom:2] md:[--zoom:3]";
  return (
    <ul className={`flex flex-wrap justify-center gap-x-5 gap-y-4 ${zoom}`}>
      {draws.map(({ card, count, isNew }) => (
        <li key={card.asset} className="w-[calc(44px*var(--zoom))]">
          <Link href={card.href} className="block transition-transform hover:-translate-y-1">
            <ItemTile item={card} count={count > 1 ? count : undefined}>
              {isNew && <NewBadge />}
            </ItemTile>
          </Link>
        </li>
      ))}
    </ul>
  );
}
