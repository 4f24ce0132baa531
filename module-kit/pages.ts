// What a module's pages, server components and server actions may import.

// Guards. A page starts with `moduleOrNotFound`, then checks who is looking.
export { moduleOrNotFound, moduleTitle } from "@/components/shell/module-links";
export {
  playerOrSignIn,
  requireAccount,
  staffOrNotFound,
  visitorOrSignIn,
} from "@/lib/core/auth/adapter/viewer";

// What a page reads.
export { holdingsFor, isMirror, pageContext, vaultFor } from "@/components/shell/page-context";
export { lenientQuery, paginate, type SearchParams } from "@/components/ui/search-params";
export { narrowOptions, type Narrowed, type Option } from "@/components/ui/narrow-options";
export { currentSite } from "@/lib/platform/site/site";

// Parts of a page that only the server can render.
export { AdminHeader } from "@/components/shell/admin-header";
export { Messages } from "@/components/ui/messages";
export { DayChart } from "@/components/ui/day-chart";
export { Facts } from "@/components/ui/facts";

// A page for staff. `WhoCan` stands in for a button that `findDenial` says the viewer may not press.
export { StaffFrame } from "@/components/staff/staff-frame";
export { WhoCan } from "@/components/staff/who-can";
export { findDenial, type Denial } from "@/lib/core/auth/rights";
export { staffPath } from "@/components/players/paths";

// Server actions.
export { asPlayer, asStaff } from "@/components/shell/run-command";
export { attempt } from "@/lib/platform/base/attempt";
export { accountActor } from "@/lib/core/auth/sessions";

// A route that an admin page calls from the browser.
export { moduleAdminRoute } from "@/lib/api/module-admin-route";
export { readJson } from "@/lib/api/read-json";

// A route that serves the pictures of a page.
export { servePicture } from "@/lib/api/serve-picture";
