import type { ReactNode } from "react";
import { playerAt } from "./player-at";
import { RememberPlayer, SamePlayer } from "./same-player";

interface Props {
  params: Promise<{ name: string }>;
  children: ReactNode;
}

export async function PlayerLayout({ params, children }: Props) {
  const { player } = await playerAt((await params).name);
  return <RememberPlayer uuid={player.uuid}>{children}</RememberPlayer>;
}

/**
 * Every page under `PlayerLayout` must wrap itself in this component. The layout cannot do the
 * check, because following a link does not render a layout again.
 */
export async function FollowPlayer({ params, children }: Props) {
  const { player, hasMoved } = await playerAt((await params).name);
  return (
    <SamePlayer uuid={player.uuid} movedTo={hasMoved ? player.handle : null}>
      {children}
    </SamePlayer>
  );
}
