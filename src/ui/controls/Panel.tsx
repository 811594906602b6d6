// A named region with a header, a scrolling body and perhaps a footer.

import { clsx } from "clsx";
import { Maximize2, Minimize2 } from "lucide-react";
import { use, type ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { IconButton } from "./Button";
import { ErrorBoundary } from "./ErrorBoundary";
import { Lazy } from "./Lazy";
import { messages } from "./messages";
import { PanelSlotContext } from "./panel-slot";

interface PanelProps {
  name: string;
  /** Takes the place of the visible heading: tabs, for example. */
  title?: ReactNode;
  /** Before the heading. */
  lead?: ReactNode;
  /** After the heading, in muted text. */
  detail?: ReactNode;
  actions?: ReactNode;
  footer?: ReactNode;
  /** False when the content does its own scrolling, as a virtual list or a canvas does. */
  scroll?: boolean;
  children: ReactNode;
}

export function Panel({ name, title, lead, detail, actions, footer, scroll = true, children }: PanelProps): ReactNode {
  const t = useMessages(messages);
  const { collapsed, maximised, toggleMaximised } = use(PanelSlotContext);

  return (
    <section
      aria-label={name}
      className="@container [contain:layout_paint] flex h-full min-h-0 min-w-0 flex-col overflow-hidden rounded-panel border bg-panel"
    >
      <header
        className={clsx("flex min-h-9.5 shrink-0 flex-wrap items-center gap-x-2.5 px-3", !collapsed && "border-b")}
      >
        {lead && (
          <div className="mr-1.5 flex flex-wrap items-center gap-1.5 py-1.5 @max-md:mr-0 @max-md:basis-full @max-md:gap-0.5">
            {lead}
          </div>
        )}
        <h2 className={title ? "sr-only" : "py-1.5 font-semibold"}>{name}</h2>
        {title}
        {detail && <div className="flex min-w-0 items-center gap-2 text-muted">{detail}</div>}

        <div className="-mr-1.5 ml-auto flex min-w-0 flex-wrap items-center justify-end gap-1.5 py-1 text-muted">
          {actions}
          {toggleMaximised && (
            <IconButton
              icon={maximised ? Minimize2 : Maximize2}
              label={t(maximised ? "restore" : "maximise", { name })}
              onClick={toggleMaximised}
            />
          )}
        </div>
      </header>

      <div
        hidden={collapsed}
        tabIndex={scroll ? 0 : undefined}
        className={clsx(
          "focus-inside relative min-h-0 flex-1",
          scroll ? "overflow-auto" : "flex flex-col overflow-hidden",
        )}
      >
        <Lazy>{children}</Lazy>
      </div>

      {footer && (
        <div hidden={collapsed} className="shrink-0 border-t px-3 py-2">
          <ErrorBoundary>{footer}</ErrorBoundary>
        </div>
      )}
    </section>
  );
}
