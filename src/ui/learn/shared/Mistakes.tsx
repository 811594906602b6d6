// What is wrong in a lesson's file. Students see it too, so it stays small and never quotes an answer.

import { TriangleAlert } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Problem } from "../../../core/problem";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Failure } from "../../controls/Failure";
import { useMessages } from "../../i18n/catalogue";
import { useProblemText } from "../../i18n/problem-text";
import { useQuery } from "../../state/queries";
import { worker } from "../../state/worker";
import { KEPT } from "../runs";
import { usePresenting } from "../state";
import { ticketFor } from "../ticket";
import { messages } from "./messages";

export function MistakeNotice({ mistakes }: { mistakes: Problem[] }): ReactNode {
  const t = useMessages(messages);
  if (mistakes.length === 0) return null;

  return (
    <section aria-label={t("mistakesTitle")} className="flex flex-col gap-2 rounded-panel border bg-panel p-5">
      <h3 className="flex items-center gap-2 font-semibold text-harness">
        <TriangleAlert aria-hidden className="size-4 shrink-0" /> {t("mistakes", { count: mistakes.length })}
      </h3>
      <MistakeList mistakes={mistakes} />
    </section>
  );
}

/** For a lesson that has been started, and so may be run. `known` are shown until that is done. */
export function MistakeBar({ link, known }: { link: string; known: Problem[] }): ReactNode {
  const t = useMessages(messages);
  const isPresenting = usePresenting();
  const [isOpen, setIsOpen] = useState(false);
  const { data: mistakes = known, error } = useQuery({
    queryKey: ["lesson-mistakes", link],
    queryFn: ({ signal }) => worker.askFiles((it) => it.checkLink(link, ticketFor(signal))),
    ...KEPT,
  });

  if (isPresenting || (mistakes.length === 0 && !error)) return null;

  return (
    <div className="mx-2 mt-2 flex items-center gap-2 rounded-control bg-harness-soft px-2.5 py-1 text-harness">
      <TriangleAlert aria-hidden className="size-4 shrink-0" />
      <p role="status">{mistakes.length > 0 ? t("mistakes", { count: mistakes.length }) : t("untested")}</p>
      <Button size="small" onClick={() => setIsOpen(true)}>
        {t("show")}
      </Button>

      {isOpen && (
        <Dialog title={t("mistakesTitle")} onClose={() => setIsOpen(false)}>
          <MistakeList mistakes={mistakes} />
          <Failure error={error} />
          <p className="text-muted">{t.rich("checkHint", { command: <code>loopglass check</code> })}</p>
        </Dialog>
      )}
    </div>
  );
}

function MistakeList({ mistakes }: { mistakes: Problem[] }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();

  return (
    <>
      <p className="text-muted">{t("forAuthor")}</p>
      <ul className="divide-y border-y wrap-anywhere empty:hidden">
        {mistakes.map((mistake, index) => (
          <li key={index} className="py-2">
            {problemText(mistake)}
          </li>
        ))}
      </ul>
    </>
  );
}
