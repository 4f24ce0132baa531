// Usage: npm run app-icons
import sharp from "sharp";
import { APP_ICONS, APPLE_ICON } from "@/components/frame/app-look";
import { drawLogo } from "@/lib/core/art/draw/icons";
import { toPng } from "@/lib/core/art/png";

const ground = (size: number, isRounded: boolean) => `
  <svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">
    <radialGradient id="glow" r="0.7">
      <stop stop-color="#ffdf6e"/><stop offset="1" stop-color="#e09a26"/>
    </radialGradient>
    <rect width="100%" height="100%" rx="${isRounded ? 22 : 0}%" fill="url(#glow)"/>
  </svg>`;

// A phone rounds the corners of the other kinds of icon itself.
for (const { src, size, zoom, purpose } of [...APP_ICONS, APPLE_ICON])
  await sharp(Buffer.from(ground(size, purpose === "any")))
    .composite([{ input: await toPng(drawLogo(), zoom) }])
    .png({ palette: true, dither: 0 })
    .toFile(`public${src}`);
