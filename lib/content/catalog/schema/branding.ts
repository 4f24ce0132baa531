import { z } from "zod";
import { ART_PATTERN } from "../art-reference";
import { rule } from "./rules";

export const MAX_LINKS = 8;
const HEX_COLOR = /^#[0-9A-Fa-f]{6}$/;

/** A text that players read exactly as it is written, with no markup. */
const plainText = (most: number) => z.string().max(most).meta({ isTranslated: true });

const picture = z.string().regex(ART_PATTERN, rule("art")).optional();

/** An address with a user's name, such as https://discord.gg@example.com, hides where it leads. */
const isWebAddress = (text: string) =>
  /^https?:\/\/[^\s/\\@?#]+([/?#]\S*)?$/i.test(text) && URL.canParse(text);

const link = z.object({
  label: z.string().trim().min(1).max(30).meta({ isTranslated: true }),
  url: z.string().max(500).refine(isWebAddress, rule("link_url")),
});

/** The keys of `web` that make the site look like the server's own. */
export const brandingSchema = z.object({
  logo: picture,
  logo_has_name: z.boolean().default(false),
  icon: picture,
  theme: z.enum(["DARK", "LIGHT"]).default("DARK"),
  accent: z.string().regex(HEX_COLOR, rule("accent")).toLowerCase().optional(),
  headline: plainText(80).optional(),
  intro: z.array(plainText(600)).max(10).default([]),
  links: z.array(link).max(MAX_LINKS).default([]),
});

export const BRANDING_KEYS: readonly string[] = Object.keys(brandingSchema.shape);

export type Branding = z.output<typeof brandingSchema>;
export type Theme = Branding["theme"];
export type SiteLink = Branding["links"][number];
