import { mix, rgb, type Color } from "./color";

/** A picture whose pixels are either opaque or empty. Drawing outside it is ignored. */
export class Pixmap {
  /** RGBA, row by row from the top left. */
  readonly data: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8Array(width * height * 4);
  }

  get(x: number, y: number): Color | null {
    const at = this.offset(x, y);
    if (at === null || !this.data[at + 3]) return null;
    return rgb(this.data[at] ?? 0, this.data[at + 1] ?? 0, this.data[at + 2] ?? 0);
  }

  has(x: number, y: number): boolean {
    return this.get(x, y) !== null;
  }

  set(x: number, y: number, color: Color): this {
    const at = this.offset(x, y);
    if (at === null) return this;
    this.data[at] = color >> 16;
    this.data[at + 1] = color >> 8;
    this.data[at + 2] = color;
    this.data[at + 3] = 255;
    return this;
  }

  /** Blends a colour into a pixel that is already drawn. */
  tint(x: number, y: number, color: Color, amount: number): this {
    const current = this.get(x, y);
    return current === null ? this : this.set(x, y, mix(current, color, amount));
  }

  rect(left: number, top: number, width: number, height: number, color: Color): this {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.set(x, y, color);
    }
    return this;
  }

  /** Sets each pixel to the colour that `colorAt` returns. Null leaves the pixel unchanged. */
  paint(colorAt: (x: number, y: number) => Color | null): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const color = colorAt(x, y);
        if (color !== null) this.set(x, y, color);
      }
    }
    return this;
  }

  /** Like `paint`, for the pixels that are already drawn. */
  recolor(change: (color: Color, x: number, y: number) => Color | null): this {
    return this.paint((x, y) => {
      const color = this.get(x, y);
      return color === null ? null : change(color, x, y);
    });
  }

  draw(source: Pixmap, left = 0, top = 0): this {
    for (let y = 0; y < source.height; y++) {
      for (let x = 0; x < source.width; x++) {
        const color = source.get(x, y);
        if (color !== null) this.set(left + x, top + y, color);
      }
    }
    return this;
  }

  drawCentered(source: Pixmap, top: number): this {
    return this.draw(source, Math.floor((this.width - source.width) / 2), top);
  }

  /** Draws a piece on the left and its mirror image on the right. */
  drawPair(source: Pixmap, inset: number, top: number): this {
    this.draw(source, inset, top);
    return this.draw(source.mirrored(), this.width - inset - source.width, top);
  }

  copy(): Pixmap {
    const copy = new Pixmap(this.width, this.height);
    copy.data.set(this.data);
    return copy;
  }

  mirrored(): Pixmap {
    return new Pixmap(this.width, this.height).paint((x, y) => this.get(this.width - 1 - x, y));
  }

  upsideDown(): Pixmap {
    return new Pixmap(this.width, this.height).paint((x, y) => this.get(x, this.height - 1 - y));
  }

  /** A copy one pixel larger on every side, with a line around what is drawn. */
  outlined(color: Color): Pixmap {
    const touches = (x: number, y: number) =>
      this.has(x - 1, y) || this.has(x + 1, y) || this.has(x, y - 1) || this.has(x, y + 1);
    return new Pixmap(this.width + 2, this.height + 2)
      .paint((x, y) => (touches(x - 1, y - 1) ? color : null))
      .draw(this, 1, 1);
  }

  private offset(x: number, y: number): number | null {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return null;
    return (y * this.width + x) * 4;
  }
}
