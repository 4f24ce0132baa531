export interface Named {
  name: string;
  /** The last four digits of the UUID, set only if another player has since taken the name. */
  tag: string | null;
}

/** "Dan", or "Dan#1a2b" for an earlier Dan. Any field that asks for a player accepts either. */
export const shownName = ({ name, tag }: Named): string => (tag ? `${name}#${tag}` : name);
