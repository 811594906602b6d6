// Exactly what a model reads: its tools, then its messages.

import type { ReactNode } from "react";
import { pretty } from "../../core/json";
import type { Message } from "../../core/messages";
import { messagesOf, sendsList, type ModelRequest } from "../../core/request";
import { Badge } from "../controls/Badge";
import { Code } from "../controls/Code";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";

const MOST_MESSAGES = 60;

const roleTones = { system: "harness", user: "user", assistant: "model", tool: "tool" } as const;

export function bodyOf(message: Message): string {
  const calls =
    message.role === "assistant" ? message.calls.map((call) => `${call.name}(${call.arguments})  # ${call.id}`) : [];
  return [message.content, ...calls].filter(Boolean).join("\n");
}

export function MessageList({ request }: { request: ModelRequest }): ReactNode {
  const t = useMessages(messages);
  const all = messagesOf(request);
  const hidden = Math.max(0, all.length - MOST_MESSAGES);

  return (
    <div className="flex flex-col gap-1 *:shrink-0">
      {request.tools.length > 0 && (
        <>
          <Badge mono className="self-start">
            tools: {request.tools.map(({ name }) => name).join(", ")}
          </Badge>
          <Code text={pretty(request.tools)} lines={3} />
        </>
      )}
      {hidden > 0 && <p className="text-muted">{t("earlier", { count: hidden })}</p>}
      {all.slice(hidden).map((message, index) => (
        <div key={hidden + index} className="mt-1 flex flex-col gap-1">
          <Badge mono tone={roleTones[message.role]} className="self-start">
            {message.role === "tool" ? `tool # ${message.callId}` : message.role}
          </Badge>
          <Code text={bodyOf(message)} lines={sendsList(request) ? 12 : 80} />
        </div>
      ))}
    </div>
  );
}
