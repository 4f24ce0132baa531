import type { ReactNode } from "react";
import type { Faction } from "@/lib/modules/skyblock/world/factions";

interface Props {
  /** Tints the horizon. */
  faction?: Faction | undefined;
  picture: ReactNode;
  children: ReactNode;
}

/** The top of a page: a stretch of sky, with a picture that floats beside the text. */
export function Scene({ faction, picture, children }: Props) {
  return (
    <section data-faction={faction} className="sky sky-scene">
      <div>{children}</div>
      <div>{picture}</div>
    </section>
  );
}
