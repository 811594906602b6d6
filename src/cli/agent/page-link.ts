// The link that shows a gateway on the page. A browser keeps runs by address, so the usual playground is preferred.

import { OWN_PATH, type GatewayLink } from "../../core/watching";
import { SERVE_PORT } from "../listen";

const USUAL_PAGE = `http://127.0.0.1:${SERVE_PORT}/`;
const PATIENCE_MS = 500;

/** Nothing, unless `loopglass serve` is running on its own port. */
export async function usualPage(): Promise<string | undefined> {
  const html = await fetch(USUAL_PAGE, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.text())
    .catch(() => "");

  return html.includes("<title>Loopglass") ? USUAL_PAGE : undefined;
}

/** The secret stands after the #, which a browser sends to no server. */
export function linkTo({ origin, secret }: GatewayLink, page = origin + OWN_PATH): string {
  return `${page.replace(/#.*/, "")}#/open?agent=${new URL(origin).port}&secret=${secret}`;
}
