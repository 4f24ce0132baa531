import path from "node:path";
import { notePackages } from "./bin/licenses.js";

/** What many pages use goes in one script. Left alone, webpack copies small modules into each page's. */
const SHARED_SCRIPT = {
  name: "shared",
  test: /[\\/](components[\\/](ui|shell|frame|players|cards)|lib[\\/](core[\\/]art|platform[\\/](base|i18n))|lucide-react|(next|use)-intl|intl-messageformat|@formatjs)[\\/]/,
  chunks: "initial",
  minChunks: 8,
  priority: 20,
  enforce: true,
};

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  images: { unoptimized: true },
  // `npm run check` runs tsc; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Link previews read the head alone, so metadata is never streamed after it.
  htmlLimitedBots: /.*/,
  // Each loads files of its own at run time.
  serverExternalPackages: ["mysql2", "sql.js"],
  experimental: { serverActions: { bodySizeLimit: "256kb" } },
  // All that we need of next-intl's plugin, which would also load a compiler at every start.
  /** @param {{ resolve: { alias: Record<string, string> }, plugins: object[], optimization: { splitChunks?: { cacheGroups: Record<string, object> } } }} webpack
   * @param {{ dev: boolean, isServer: boolean }} build */
  webpack(webpack, { dev, isServer }) {
    const groups = webpack.optimization.splitChunks?.cacheGroups;
    if (groups && !dev && !isServer) groups.shared = SHARED_SCRIPT;
    webpack.resolve.alias["next-intl/config"] = path.resolve(
      "lib/platform/i18n/adapter/request.ts",
    );
    webpack.plugins.push(notePackages);
    return webpack;
  },
};

export default config;
