import querystring from "node:querystring";
import { siteName } from "@/lib/contracts/minecraft/identity";

/**
 * The name or UUID in `/players/<segment>`. Next.js gives a page its segment percent-encoded, so
 * `+Bedrock` arrives as `%2BBedrock`. A Bedrock name may also be typed with its spaces.
 */
export const handleIn = (segment: string): string => siteName(querystring.unescape(segment).trim());
