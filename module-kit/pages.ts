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

// Server actions.
export { asPlayer, asStaff } from "@/components/shell/run-command";
export { attempt } from "@/lib/platform/base/attempt";
export { accountActor } from "@/lib/core/auth/sessions";

// A route that an admin page calls from the browser.
export { moduleAdminRoute } from "@/lib/api/module-admin-route";
