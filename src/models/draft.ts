// Shows a reply while it is being written.

import type { AssistantMessage } from "../core/messages";
import type { ModelCall } from "../core/model";

/** A stream's first events hold nothing of the reply, and must not count as its first token. */
export function showDraft(draft: AssistantMessage, call: ModelCall): void {
  if (draft.content || draft.reasoning || draft.calls.length > 0) call.onDraft(draft);
}
