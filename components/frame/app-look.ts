/**
 * The icons that the manifest lists, unless the owner has uploaded one. `npm run app-icons` draws
 * them into public/, with the logo enlarged `zoom` times. A launcher may crop a maskable icon to a
 * circle, so its logo is smaller.
 */
export const APP_ICONS = [
  { src: "/icons/192.png", size: 192, zoom: 9, purpose: "any", use: "small" },
  { src: "/icons/512.png", size: 512, zoom: 24, purpose: "any", use: "large" },
  { src: "/icons/maskable.png", size: 512, zoom: 18, purpose: "maskable", use: "maskable" },
] as const;

/** Safari asks for this address by itself, so no page needs to name it. */
export const APPLE_ICON = { src: "/apple-touch-icon.png", size: 180, zoom: 8, purpose: "apple" };
