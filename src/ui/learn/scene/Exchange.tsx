// What the model reads and, until the loop has acted on it, what the model wrote back.

import type { ReactNode } from "react";
import type { LessonStep } from "../../../formats/lesson-schema";
import type { TurnView } from "../../../views/turns";
import { Panel } from "../../controls/Panel";
import { useMessages } from "../../i18n/catalogue";
import { RequestPanel } from "../../request/RequestPanel";
import { messages } from "../messages";
import { OpenTurn } from "./Turn";

/** `answered` is the turn whose reply is not yet part of a request. A phone has room only for that. */
export function Exchange({ as, answered }: { as: LessonStep["as"]; answered?: TurnView }): ReactNode {
  const t = useMessages(messages);
  if (!answered) return <RequestPanel as={as} />;

  return (
    <div className="grid min-h-0 grid-cols-1 grid-rows-1 gap-2 md:grid-rows-[minmax(0,1fr)_fit-content(50%)]">
      <div className="min-h-0 max-md:hidden">
        <RequestPanel as={as} />
      </div>
      <Panel name={t("wrote")}>
        <div className="px-3 py-2">
          <OpenTurn turn={answered} />
        </div>
      </Panel>
    </div>
  );
}
