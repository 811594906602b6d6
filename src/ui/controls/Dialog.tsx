// A modal dialog, open for as long as it is rendered. The browser traps focus and handles Escape.

import { clsx } from "clsx";
import { X } from "lucide-react";
import { useEffect, useEffectEvent, useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useMessages } from "../i18n/catalogue";
import { IconButton } from "./Button";
import { Lazy } from "./Lazy";
import { messages } from "./messages";

const sizes = { small: "w-md", medium: "w-2xl", large: "h-208 w-6xl" };

interface DialogProps {
  title: string;
  onClose: () => void;
  /** A large dialog has a fixed height, which an editor can fill. */
  size?: keyof typeof sizes;
  footer?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, onClose, size = "medium", footer, children }: DialogProps): ReactNode {
  const t = useMessages(messages);
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();

    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  // Back and Forward leave the place that the dialog was about.
  const leave = useEffectEvent(onClose);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("hashchange", () => leave(), listening);
    return () => listening.abort();
  }, []);

  return createPortal(
    <dialog
      ref={element}
      aria-labelledby={titleId}
      // React passes a nested dialog's close event up to this one.
      onClose={(event) => event.target === event.currentTarget && !event.currentTarget.open && onClose()}
      className={clsx(
        "m-auto max-h-[calc(100dvh-2rem)] max-w-[calc(100vw-1rem)] flex-col overflow-hidden rounded-panel border",
        "bg-panel text-ink shadow-2xl backdrop:bg-[#0007] open:flex",
        sizes[size],
      )}
    >
      <div className="flex h-11 shrink-0 items-center justify-between gap-3 border-b pr-2 pl-4">
        <h2 id={titleId} className="truncate text-base font-semibold">
          {title}
        </h2>
        <IconButton icon={X} label={t("close")} onClick={onClose} />
      </div>

      <div className="flex min-h-0 flex-auto flex-col gap-3 overflow-auto p-4">
        <Lazy>{children}</Lazy>
      </div>

      {footer && (
        <div className="flex shrink-0 flex-wrap items-center justify-end gap-2 border-t px-4 py-2.5">{footer}</div>
      )}
    </dialog>,
    document.body,
  );
}
