// A place in the page, and its hash URL: #/screen/path?params. A hash works from any folder of a static host.

export interface Route {
  screen: string;
  path: string[];
  params: Record<string, string>;
}

export interface Destination {
  screen: string;
  path?: string[];
  /** Those that are undefined are left out. */
  params?: Record<string, string | number | undefined>;
}

export const homeScreen = "playground";

export function parseRoute(hash: string): Route {
  const [place = "", ...query] = hash.replace(/^#/, "").split("?");
  const [screen = homeScreen, ...path] = place.split("/").filter(Boolean).map(decode);

  return { screen, path, params: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

export function hrefOf({ screen, path = [], params = {} }: Destination): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value !== undefined) query.set(name, String(value));

  const place = `#/${[screen, ...path].map(encodeURIComponent).join("/")}`;
  return query.size > 0 ? `${place}?${query.toString()}` : place;
}

/** A link that was cut short may end in half an escape. */
function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
