// The frame around anything that is stepped through: a heading, Back and Next, presenting, and a link to the step.

import { ChevronLeft, ChevronRight, ExternalLink, Minimize2, Presentation, QrCode as QrIcon } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { encode } from "uqr";
import { useKey } from "../app/keys";
import { hrefOf } from "../app/route";
import { useRoute } from "../app/router";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Failure } from "../controls/Failure";
import { Lazy } from "../controls/Lazy";
import { useMessages } from "../i18n/catalogue";
import { PublicLink, usePublicLink } from "../share/PublicLink";
import { useMutation } from "../state/queries";
import { messages } from "./messages";
import { present, usePresenting } from "./state";

const LONGEST_QR = 2900;

interface StageProps {
  label: string;
  heading: string;
  /** Counted from 1. */
  at: number;
  total: number;
  onMove: (to: number) => void;
  onOpen?: () => Promise<void>;
  controls?: ReactNode;
  children: ReactNode;
}

export function Stage({ label, heading, at, total, onMove, onOpen, controls, children }: StageProps): ReactNode {
  const t = useMessages(messages);
  const isPresenting = usePresenting();
  const [shares, setShares] = useState(false);
  const open = useMutation({ mutationFn: async () => onOpen?.() });

  const move = (by: number): void => void (at + by >= 1 && at + by <= total && onMove(at + by));

  useKey(["ArrowLeft", "PageUp"], t("back"), () => move(-1));
  useKey(["ArrowRight", "PageDown"], t("next"), () => move(1));
  useKey("Escape", t("stopPresenting"), () => present(false), { enabled: isPresenting });

  useEffect(() => {
    document.documentElement.classList.toggle("presenting", isPresenting);
    return () => document.documentElement.classList.remove("presenting");
  }, [isPresenting]);

  const named = (text: string): ReactNode => (
    <span className={isPresenting ? "sr-only" : "max-md:sr-only"}>{text}</span>
  );

  return (
    <div className="flex min-h-full flex-col gap-2 p-2 md:h-full">
      <div className="px-2">
        {!isPresenting && (
          <p className="text-base text-muted">
            <a className="link" href={hrefOf({ screen: "learn" })}>
              {t("allLessons")}
            </a>{" "}
            · {label}
          </p>
        )}
        <h2
          aria-live="polite"
          className={isPresenting ? "text-[1.05rem] leading-snug font-bold" : "text-lg font-bold md:text-xl"}
        >
          {heading}
        </h2>
      </div>

      <div className="flex min-h-0 flex-1 flex-col gap-2">
        <Failure error={open.error} />
        <Lazy>{children}</Lazy>
      </div>

      <div className="sticky bottom-0 flex flex-wrap items-center gap-1.5 rounded-panel border bg-panel p-1.5">
        <Button icon={ChevronLeft} disabled={at <= 1} onClick={() => move(-1)}>
          {named(t("back"))}
        </Button>
        <Button variant="primary" icon={ChevronRight} disabled={at >= total} onClick={() => move(1)}>
          {t("next")}
        </Button>
        <span className="mr-auto text-muted tabular-nums md:px-1.5">{t("position", { at, total })}</span>
        {controls}
        {onOpen && (
          <Button icon={ExternalLink} onClick={() => open.mutate()}>
            {named(t("openInPlayground"))}
          </Button>
        )}
        <Button icon={QrIcon} onClick={() => setShares(true)}>
          {named(t("shareStep"))}
        </Button>
        <Button
          className="max-md:hidden"
          icon={isPresenting ? Minimize2 : Presentation}
          onClick={() => present(!isPresenting)}
        >
          {named(t(isPresenting ? "stopPresenting" : "present"))}
        </Button>
      </div>

      {shares && <ShareStep onClose={() => setShares(false)} />}
    </div>
  );
}

function ShareStep({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const route = useRoute();
  const link = usePublicLink(route);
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
      <PublicLink destination={route} />
    </Dialog>
  );
}
