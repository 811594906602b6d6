// One message, in the colour of its role, with the ids that tie a call to its result.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Message } from "../../core/messages";
import { CopyButton } from "../controls/CopyButton";
import { Folded } from "../controls/Folded";
import { toneClasses } from "../controls/tone";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";

const ROLE_TONES = { system: "harness", user: "user", assistant: "model", tool: "tool" } as const;

export function bodyOf(message: Message): string {
  const calls =
    message.role === "assistant" ? message.calls.map((call) => `${call.name}(${call.arguments})  # ${call.id}`) : [];
  return [message.content, ...calls].filter(Boolean).join("\n");
}

interface MessageCardProps {
  message: Message;
  lines: number;
  isNew: boolean;
  copyable: boolean;
}

export function MessageCard({ message, lines, isNew, copyable }: MessageCardProps): ReactNode {
  const calls = message.role === "assistant" ? message.calls : [];
  const callId = message.role === "tool" ? message.callId : undefined;

  return (
    <Card role={message.role} callId={callId} isNew={isNew} copy={copyable ? bodyOf(message) : undefined}>
      <div className={clsx(message.role === "tool" && "font-mono text-xs")}>
        <Folded text={message.content} lines={lines} />
      </div>
      {calls.map((call, index) => (
        <div key={index} className="font-mono text-xs">
          <Folded text={`${call.name} ${call.arguments}`} lines={lines}>
            {(shown) => (
              <div className="wrap-anywhere whitespace-pre-wrap">
                {shown} <CallId id={call.id} />
              </div>
            )}
          </Folded>
        </div>
      ))}
    </Card>
  );
}

interface CardProps {
  role: Message["role"];
  callId?: string;
  isNew?: boolean;
  /** What its copy button copies, if it has one. */
  copy?: string;
  children: ReactNode;
}

export function Card({ role, callId, isNew, copy, children }: CardProps): ReactNode {
  return (
    <div
      data-new={isNew || undefined}
      className={clsx(
        "relative rounded-control px-2.5 py-1",
        toneClasses[ROLE_TONES[role]],
        isNew && "ring-2 ring-current ring-inset",
      )}
    >
      <div
        className={clsx("flex flex-wrap items-baseline gap-x-1.5 text-xs font-semibold", copy !== undefined && "pr-6")}
      >
        {role} {callId && <CallId id={callId} />} {isNew && <NewMark className="ml-auto" />}
      </div>
      <div className="text-ink">{children}</div>
      {copy !== undefined && (
        <div className="absolute top-0 right-0.5">
          <CopyButton text={copy} />
        </div>
      )}
    </div>
  );
}

export function NewMark({ className }: { className?: string }): ReactNode {
  const t = useMessages(messages);
  return (
    <span className={clsx("rounded-[5px] bg-harness-soft px-1.5 font-sans font-semibold text-harness", className)}>
      {t("new")}
    </span>
  );
}

function CallId({ id }: { id: string }): ReactNode {
  return (
    <span className="inline-block rounded-[5px] bg-panel px-1.5 font-sans font-semibold wrap-anywhere text-model">
      {id}
    </span>
  );
}
