// Controls that few pages have. They are not in `ui.ts`, because a page loads the scripts of every
// component in the parts of the kit that it imports.

export { CommandSwitch } from "@/components/ui/command-switch";
export { PlayerNameField } from "@/components/players/player-name-field";
export { FilterForm } from "@/components/ui/filter-form";
export { CursorPager, Pager } from "@/components/ui/pager";

// For a countdown, which follows the site's clock and has the page rendered again when it ends.
export { useSiteClock } from "@/components/market/use-site-clock";
export { refreshSoon } from "@/components/shell/live-news";
