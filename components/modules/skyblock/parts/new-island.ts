/** An island that has never been scanned is pictured as every island starts. */
export const NEW_ISLAND = { id: 0, pictureHash: null };
