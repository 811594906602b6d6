// The runs that an import has found, to open one or keep them all.

import type { ReactNode } from "react";
import type { Opened } from "../../client/worker";
import type { Destination } from "../app/route";
import { Button } from "../controls/Button";
import { Failure } from "../controls/Failure";
import { ProblemNotice } from "../controls/Notice";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { useMutation } from "../state/queries";
import { messages } from "./messages";
import { conversation, everyConversation } from "./open";
import { Reading } from "./Reading";

/** A file of training data may hold far more than anyone wants in their list of runs. */
const MOST_AT_ONCE = 100;
const MOST_WARNINGS = 5;

interface ConversationsProps {
  found: Extract<Opened, { kind: "transcript" }>;
  onChoose: (destination: Destination) => void;
  /** For files that might be a project after all. */
  onProject?: () => void;
}

export function Conversations({ found, onChoose, onProject }: ConversationsProps): ReactNode {
  const t = useMessages(messages);
  const { format, conversations, warnings } = found;
  const count = conversations.length;
  const heading = format ? t("conversations", { format, count }) : t("conversationsInFiles", { count });
  const open = useMutation({
    mutationFn: (index: number | "all") => (index === "all" ? everyConversation() : conversation(index)),
    onSuccess: onChoose,
  });

  return (
    <>
      {warnings.slice(0, MOST_WARNINGS).map(({ problem, file }, index) => (
        <ProblemNotice key={index} tone="harness" title={file} problem={problem} />
      ))}
      {warnings.length > MOST_WARNINGS && <p>{t("moreWarnings", { count: warnings.length - MOST_WARNINGS })}</p>}
      {(count > 1 || !format) && <p>{heading}</p>}

      <VirtualList label={heading} count={count} rowHeight={36} className="max-h-96 flex-none!">
        {(index) => (
          <button
            type="button"
            disabled={open.isPending}
            className="focus-inside flex h-9 w-full items-center gap-3 border-b px-2 text-left hover:bg-neutral-soft"
            onClick={() => open.mutate(index)}
          >
            <span className="max-w-2/5 truncate text-muted tabular-nums">
              {conversations[index]?.file ?? index + 1}
            </span>
            <span className="flex-1 truncate">{conversations[index]?.title}</span>
            <span className="text-muted">{t("turns", { count: conversations[index]?.turns ?? 0 })}</span>
          </button>
        )}
      </VirtualList>

      <div className="flex flex-wrap justify-end gap-2 empty:hidden">
        {onProject && <Button onClick={onProject}>{t("asProject")}</Button>}
        {count > 1 && count <= MOST_AT_ONCE && (
          <Button variant="primary" disabled={open.isPending} onClick={() => open.mutate("all")}>
            {t("importAll", { count })}
          </Button>
        )}
      </div>
      {open.isPending && <Reading />}
      <Failure error={open.error} />
    </>
  );
}
