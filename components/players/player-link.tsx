import { Link } from "@/components/ui/link";
import type { Named } from "@/lib/core/players/names";
import { Avatar } from "./avatar";
import { profilePath } from "./paths";
import { TitleTag } from "./title-tag";

/** The fields of another player that are sent to the browser. */
export interface PlayerView extends Named {
  uuid: string;
  handle: string;
  title: string | null;
}

export const playerView = ({ uuid, name, tag, handle, title }: PlayerView): PlayerView => ({
  uuid,
  name,
  tag,
  handle,
  title,
});

/** For listings and logs, where a title would crowd out what the row is about. */
export const withoutTitle = (player: PlayerView): PlayerView => ({
  ...playerView(player),
  title: null,
});

const nameAndTitle = ({ name, tag, title }: PlayerView) =>
  title === null && tag === null ? (
    <b>{name}</b>
  ) : (
    <span>
      <b>{name}</b>
      {tag && <small className="font-normal text-muted">#{tag}</small>}
      <TitleTag id={title} />
    </span>
  );

export function PlayerName({ player, avatar = 16 }: { player: PlayerView; avatar?: number }) {
  return (
    <span className="player align-bottom">
      <Avatar uuid={player.uuid} size={avatar} />
      {nameAndTitle(player)}
    </span>
  );
}

export function PlayerLink({
  player,
  href = profilePath(player),
}: {
  player: PlayerView;
  href?: string;
}) {
  return (
    <Link href={href} className="player">
      <Avatar uuid={player.uuid} size={16} />
      {nameAndTitle(player)}
    </Link>
  );
}
