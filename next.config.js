import path from "node:path";
import { notePackages } from "./bin/licenses.js";

/**
 * Puts the code that many pages use into one script. By default, webpack copies small modules into
 * the script of each page.
 */
const SHARED_SCRIPT = {
  name: "shared",
  test: /[\\/](components[\\/](ui|shell|frame|players|cards)|lib[\\/](core[\\/]art|platform[\\/](base|i18n))|lucide-react|(next|use)-intl|intl-messageformat|@formatjs)[\\/]/,
  chunks: "initial",
  minChunks: 14,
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
  // Link previews read only the `<head>`, so treat every client as a bot that needs the metadata
  // there. Next.js would otherwise stream it later.
  htmlLimitedBots: /.*/,
  // These packages load their own files at run time, so they cannot be bundled.
  serverExternalPackages: ["mysql2", "sql.js"],
  // Next.js lists the files that each route needs, for hosts that copy only those. That takes a
  // fifth of the build, and nothing here reads the lists. `webpack`, below, drops the other half.
  outputFileTracingExcludes: { "next-server": ["**/*"] },
  experimental: {
    serverActions: { bodySizeLimit: "256kb" },
    // Load each route when it is first asked for. Many never are, such as those of a module that is off.
    preloadEntriesOnStart: false,
  },
  // The `next-intl/config` alias replaces next-intl's plugin, which would also load a compiler at
  // every start.
  /** @param {{ resolve: { alias: Record<string, string> }, plugins: object[], cache: unknown, optimization: { splitChunks?: { cacheGroups: Record<string, object> } } }} webpack
   * @param {{ dev: boolean, isServer: boolean }} build */
  webpack(webpack, { dev, isServer }) {
    const groups = webpack.optimization.splitChunks?.cacheGroups;
    if (groups && !dev && !isServer) groups.shared = SHARED_SCRIPT;
    webpack.resolve.alias["next-intl/config"] = path.resolve(
      "lib/platform/i18n/adapter/request.ts",
    );
    const isTracer = (/** @type {object} */ plugin) =>
      plugin.constructor.name === "TraceEntryPointsPlugin";
    webpack.plugins = [...webpack.plugins.filter((plugin) => !isTracer(plugin)), notePackages];
    // Writing the cache takes a while, and only a second build would gain from it.
    if (process.env.CI) webpack.cache = false;
    return webpack;
  },
};

export default config;
