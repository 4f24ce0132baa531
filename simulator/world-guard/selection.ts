import { boxBetween, volumeOf } from "../terrain/box";
import type { Position } from "../world/character";

/** The console's session in WorldEdit. Every RCON client shares it. */
export class Selection {
  world?: string;
  corners: [Position?, Position?] = [];

  constructor(private readonly hasWorld: (name: string) => boolean) {}

  chooseWorld(name: string): string {
    if (name && !this.hasWorld(name)) return "§cNot a valid world";
    if (name !== this.world) this.corners = [];
    this.world = name || undefined;
    if (!name) return "§dRemoved world override.";
    return `§dSet the world override to ${name.toLowerCase()}. (Use //world to go back to default)`;
  }

  chooseCorner(which: 0 | 1, written: string): string {
    if (!this.world) return "§cYou need to provide a world (Try //world)";
    const [, x, y, z] = /^(-?\d+),(-?\d+),(-?\d+)$/.exec(written) ?? [];
    if (!x || !y || !z) return "§cYou must provide coordinates as console.";
    const position: Position = [+x, +y, +z];
    if (this.corners[which]?.join() === position.join()) return "§cPosition already set.";
    this.corners[which] = position;
    const [first, second] = this.corners;
    const volume = first && second ? ` (${volumeOf(boxBetween(first, second))})` : "";
    return `§d${which ? "Second" : "First"} position set to (${position.join(", ")})${volume}.`;
  }
}
