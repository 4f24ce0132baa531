import type { ComponentProps } from "react";

export type LinkProps = ComponentProps<"a"> & {
  href: string;
  /** Takes the current page's place in the history. */
  replace?: boolean;
  scroll?: boolean;
};

/** A link within the site. It is a bare anchor, since a page has many: `FollowLinks` handles them all. */
export function Link({ replace, scroll = true, ...anchor }: LinkProps) {
  const way = [replace ? "replace" : "", scroll ? "" : "stay"];
  return <a data-link={way.join(" ").trim()} {...anchor} />;
}
