// The part of node:zlib that just-bash imports. The build puts this in its place, as a browser has none.

export { gunzipSync, gzipSync } from "fflate";

export const constants = { Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9, Z_DEFAULT_COMPRESSION: 6 };
