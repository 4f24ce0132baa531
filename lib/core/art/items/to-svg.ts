import type { Color } from "../draw/color";
import type { Pixmap } from "../draw/pixmap";

/** One path for each colour, made of a stroke along each run of pixels. */
export function toSvg(picture: Pixmap): string {
  const { width, height } = picture;
  const runs = new Map<Color, string>();
  for (let y = 0; y < height; y++) {
    for (let x = 0, length = 1; x < width; x += length, length = 1) {
      const color = picture.get(x, y);
      if (color === null) continue;
      while (picture.get(x + length, y) === color) length++;
      runs.set(color, `${runs.get(color) ?? ""}M${x} ${y}h${length}`);
    }
  }
  const paths = [...runs].map(
    ([color, path]) => `<path stroke="#${color.toString(16).padStart(6, "0")}" d="${path}"/>`,
  );
  // A stroke is centred on its line, hence the half pixel.
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 -.5 ${width} ${height}" shape-rendering="crispEdges">${paths.join("")}</svg>`;
}
