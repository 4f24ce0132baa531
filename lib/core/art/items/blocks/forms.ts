/**
 * The shapes of blocks, by patterns of ids. A box is two opposite corners in a cube of 16, each as
 * "right up forward". A letter after them paints the box with that ink instead of the block's skin.
 */
export const FORMS = {
  "*_slab daylight_detector": "0 0 0 16 8 16",
  "*_stairs": "0 0 0 16 8 16, 0 8 0 16 16 8",
  "*_wall": "0 0 5 16 11 11, 0 11 4 16 13 12",
  "*_pane": "0 0 7 16 16 9",
  "*_shelf": "0 0 5 16 16 10",
  "*_trapdoor": "0 0 0 16 3 16",
  "*_carpet snow": "0 0 0 16 2 16",
  "*_pressure_plate": "2 0 2 14 2 14",
  "*_button": "3 0 5 13 4 11",
  "*_cushion": "1 1 1 15 5 15, 2 0 2 14 6 14",
  "*_bed":
    "2 3 0 14 7 16, 2 1 0 14 3 16 T, 2 0 14 4 1 16 t, 12 0 14 14 1 16 t, 12 0 0 14 1 2 t, 3 7 1 13 8 4 w",
  "*chest": "1 1 1 15 15 15",
  "heavy_core conduit dried_ghast": "2 2 2 14 14 14",
  cactus: "2 0 2 14 16 14",
  "*anvil": "2 0 3 14 3 13, 5 3 6 11 10 10, 0 10 4 16 15 12",
  enchanting_table: "0 0 0 16 11 16, 4 11 4 12 12 12 t, 5 12 4 11 14 7 w, 5 12 8 11 14 12 w",
  end_portal_frame: "0 0 0 16 12 16",
  "*sculk_sensor sculk_shrieker":
    "0 0 0 16 8 16, 2 8 2 4 15 4 B, 12 8 2 14 15 4 B, 2 8 12 4 15 14 B, 12 8 12 14 15 14 B",
  stonecutter: "0 0 0 16 8 16, 2 8 7 14 12 9 S, 5 12 7 11 15 9 S",
  grindstone: "2 4 5 14 16 11, 6 0 11 10 11 13 t, 6 0 3 10 11 5 t",
  lectern: "2 0 2 14 2 14, 6 2 6 10 12 10, 1 12 3 15 14 14, 4 14 5 12 15 12 w",
  beacon: "0 0 0 16 4 16 k, 2 4 2 14 16 14",
  scaffolding:
    "0 14 0 16 16 16, 0 0 14 2 14 16, 14 0 14 16 14 16, 14 0 0 16 14 2, 0 2 14 16 4 16, 14 2 0 16 4 16",
  repeater: "0 0 0 16 2 16, 7 2 2 9 7 4 T, 7 7 2 9 10 4 r, 7 2 10 9 7 12 T, 7 7 10 9 10 12 r",
  comparator:
    "0 0 0 16 2 16, 7 2 2 9 5 4 T, 7 5 2 9 8 4 r, 2 2 11 4 7 13 T, 2 7 11 4 10 13 r, 12 2 11 14 7 13 T, 12 7 11 14 10 13 r",
  "*": "0 0 0 16 16 16",
};
