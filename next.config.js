import path from "node:path";
import { notePackages } from "./bin/licenses.js";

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
  /** @param {{ resolve: { alias: Record<string, string> }, plugins: object[] }} webpack */
  webpack(webpack) {
    webpack.resolve.alias["next-intl/config"] = path.resolve("lib/i18n/adapter/request.ts");
    webpack.plugins.push(notePackages);
    return webpack;
  },
};

export default config;
