// The baseline uses Next.js's defaults. Without this file, Next.js would find the site's config in
// a parent folder and use that.
const config = { agentRules: false };

export default config;
