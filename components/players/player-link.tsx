import { Link } from "@/components/ui/link";
import { Avatar } from "./avatar";
import { profilePath } from "./paths";
import { TitleTag } from "./title-tag";

/** What the browser gets of another player. */
export interface PlayerView {
  uuid: string;
  name: string;
  handle: string;
  title: string | null;
}

export const playerView = ({ uuid, name, handle, title }: PlayerView): PlayerView => ({
  uuid,
  name,
  handle,
  title,
});

const nameAndTitle = ({ name, title }: PlayerView) =>
  title === null ? (
    <b>{name}</b>
  ) : (
    <span>
      <b>{name}</b>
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
