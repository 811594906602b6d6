// A link to the step on show, with a QR code for a class to scan.

import type { ReactNode } from "react";
import { encode } from "uqr";
import type { Destination } from "../app/route";
import { useRoute } from "../app/router";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { PublicLink, usePublicLink } from "../share/PublicLink";
import { messages } from "./messages";

const LONGEST_QR = 2900;

export function ShareStep({ destination, onClose }: { destination?: Destination; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const route = useRoute();
  const link = usePublicLink(destination ?? route);
  const code = link.length <= LONGEST_QR ? encode(link, { border: 3 }) : undefined;
  const squares = code?.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");

  return (
    <Dialog title={t("shareStep")} onClose={onClose}>
      {code ? (
        // Dark on light in both themes, since many scanners read nothing else.
        <svg
          role="img"
          aria-label={t("qr")}
          viewBox={`0 0 ${code.size} ${code.size}`}
          shapeRendering="crispEdges"
          className="mx-auto size-[300px] shrink-0 bg-[#fff]"
        >
          <path d={squares} fill="#000" />
        </svg>
      ) : (
        <p className="text-muted">{t("qrTooLong")}</p>
      )}
      <PublicLink destination={destination ?? route} />
    </Dialog>
  );
}
