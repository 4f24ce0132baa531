import { PUBLIC_FILES } from "../../../cli/server/http/public-files";
import { builtScript } from "../build";
import { ADMIN, ANYONE, NOBODY, PUBLIC, route, SIGNED_IN, STAFF } from "../rows";

const unchanged = ({ live }) => ({ body: { base: live.version, files: live.files } });

const ANY_DRAFT = { account: "00000000-0000-4000-8000-000000000000", revision: "1" };

const inBinder = ({ other }) => ({
  query: { player: other.uuid, collection: "nature", card: "nature_cow" },
});

function upload({ picture }) {
  const body = new FormData();
  body.set("file", new File([picture], "nature_cow.png"));
  return { body };
}

export const ROUTES = [
  route("GET /bridge.mjs", ANYONE),
  route("GET /_next/[...file]", ANYONE, () => ({ params: { "...file": builtScript() } })),
  ...[...PUBLIC_FILES].map((file) => route(`GET ${file}`, ANYONE)),
  route("GET /manifest.webmanifest", ANYONE),
  route("GET /api/health", ANYONE),
  route("GET /api/v1/openapi.json", ANYONE),
  route("GET /art/[file]", ANYONE, { params: { file: "logo.png" } }),
  route("GET /schemas/[file]", ANYONE, { params: { file: "cards.json" } }),
  route("GET /api/live", PUBLIC),
  route("GET /api/player-names", PUBLIC),
  route("GET /api/binder/pockets", PUBLIC, inBinder),
  route("GET /api/binder/card", PUBLIC, inBinder),
  route("GET /api/auction-news", SIGNED_IN),
  route("GET /api/new-rewards", SIGNED_IN),
  // Chat apps fetch these pictures and are never signed in, so a private site serves them to nobody.
  { ...route("GET /players/[name]/preview.png", PUBLIC), whenPrivate: NOBODY },
  {
    ...route("GET /market/items/[kind]/[id]/preview.png", PUBLIC, {
      params: { kind: "card", id: "nature_cow" },
    }),
    whenPrivate: NOBODY,
  },
  { ...route("GET /pulls/[code]/preview.png", PUBLIC), whenPrivate: NOBODY },
  route("GET /preview.png", ANYONE),
  route("GET /api/[...unknown]", NOBODY),
  route("GET /api/demo-game", NOBODY), // Only the demo serves it.
  route("GET /metrics", NOBODY), // It takes its own key, which no caller here has.

  route("GET /staff/trades/export", STAFF),

  route("POST /admin/config/art", ADMIN, ({ picture }) => ({ body: picture })),
  route("GET /admin/config/art/[hash]", ADMIN),
  route("GET /admin/config/art/preview", ADMIN, {
    query: { picture: '{"of":"back","rarity":null}' },
  }),
  route("GET /admin/config/draft", ADMIN),
  route("POST /admin/config/draft", ADMIN, { body: { after: "", revision: "1", text: null } }),
  route("GET /admin/config/drafts", ADMIN),
  route("GET /admin/config/drafts/[account]", ADMIN, { params: ANY_DRAFT }),
  route("POST /admin/config/drafts/discard", ADMIN, { body: ANY_DRAFT }),
  route("POST /admin/config/drafts/publish", ADMIN, { body: { ...ANY_DRAFT, base: 1 } }),
  route("POST /admin/config/export", ADMIN, ({ live }) => ({ body: live.files })),
  route("POST /admin/config/import", ADMIN, upload),
  route("GET /admin/config/live", ADMIN, { query: { known: 0 } }),
  route("POST /admin/config/resource-pack", ADMIN),
  route("POST /admin/plugin/dry-run", ADMIN, { body: {} }),
  route("POST /admin/plugin/cut-over", ADMIN, { body: {} }),
  route("POST /admin/config/review", ADMIN, unchanged),
  route("GET /admin/config/events", ADMIN),
  route("GET /admin/config/versions", ADMIN),
  route("POST /admin/config/versions", ADMIN, unchanged),
  route("GET /admin/config/versions/[version]", ADMIN),
  route("POST /admin/config/versions/[version]/restore", ADMIN, { body: { base: 1 } }),
  route("GET /admin/config/versions/[version]/review", ADMIN, { query: { base: 1 } }),
  route("GET /admin/servers/summary", ADMIN),
];
