// What a judge or a simulated user was asked and what it replied, behind one click.

import { ChevronRight } from "lucide-react";
import { Fragment, useState, type ReactNode } from "react";
import type { Consultation } from "../../core/checks";
import { Badge } from "../controls/Badge";
import { Code } from "../controls/Code";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useTerms } from "../i18n/terms";
import { messages } from "./messages";

export function Asked({ label, asked }: { label: string; asked: Consultation }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <div className="flex min-w-0 flex-col gap-1">
      <button
        type="button"
        aria-expanded={isOpen}
        className="group flex min-h-6 items-center gap-0.5 self-start rounded text-left text-xs font-medium text-user hover:underline"
        onClick={() => setIsOpen(!isOpen)}
      >
        {label}
        <ChevronRight aria-hidden className="size-3.5 shrink-0 transition-transform group-aria-expanded:rotate-90" />
      </button>
      {isOpen && <Exchange {...asked} />}
    </div>
  );
}

function Exchange({ messages: sent, reply, model, tokens, estimated, ms }: Consultation): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const formats = useFormats();
  const figures = [model && terms.named(model), formats.tokens(tokens, estimated), formats.duration(ms)];

  return (
    <>
      {sent.map(({ role, content }, at) => (
        <Fragment key={at}>
          <Badge mono className="self-start">
            {role}
          </Badge>
          <Code text={content} />
        </Fragment>
      ))}
      <div className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <Badge tone="model">{terms("reply")}</Badge>
        {figures.filter(Boolean).join(" · ")}
      </div>
      {reply === undefined ? <p className="text-muted">{t("noReply")}</p> : <Code text={reply} />}
    </>
  );
}
