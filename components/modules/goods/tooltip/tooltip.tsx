import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { wordsIn } from "@/lib/modules/goods/display/line";
import type { StackLook } from "@/lib/modules/goods/stack/look";
import { Contents } from "./contents";
import { Slot } from "./slot";
import { TooltipText } from "./tooltip-text";

interface Props {
  look: StackLook;
  /** Shown on the picture. The look's own count is that of whichever stack was deposited first. */
  count?: number;
  /** Wraps the name, for example in a link. */
  around?: (name: ReactNode) => ReactNode;
  /** A last line that is not about the stack itself, such as its group of servers. */
  note?: string | false | undefined;
  className?: string;
}

/** An item as the game's tooltip shows it, with its picture. It is dark in both themes. */
export function Tooltip({ look, count, around, note, className = "" }: Props) {
  const words = wordsIn(useLocale());
  return (
    <div data-theme="dark" className={`goods-tooltip ${className}`}>
      <Slot look={look} count={count} />
      <TooltipText look={look} words={words} around={around} />
      {look.contents && <Contents contents={look.contents} words={words} />}
      {note && <p className="col-span-full text-xs text-gold">{note}</p>}
    </div>
  );
}
