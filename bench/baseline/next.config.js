// Next.js as it comes. Without this file, it would look for the site's settings in a parent folder.
const config = { agentRules: false };

export default config;
