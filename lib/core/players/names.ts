export interface Named {
  name: string;
  /** The end of the UUID, for a player whose name someone else has joined with since. */
  tag: string | null;
}

/** "Dan", or "Dan#1a2b" for an earlier Dan. Any field that asks for a player accepts either. */
export const shownName = ({ name, tag }: Named): string => (tag ? `${name}#${tag}` : name);
