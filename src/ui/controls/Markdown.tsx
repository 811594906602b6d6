// A model's or a user's text as Markdown. It is readable as plain text until the renderer loads, or if that fails.

import { clsx } from "clsx";
import { lazy, Suspense, type ReactNode } from "react";
import { ErrorBoundary } from "./ErrorBoundary";

const SafeMarkdown = lazy(() => import("./SafeMarkdown"));

// Parsing is far slower than drawing, and would stall the page on a very long text.
const longestParsed = 50_000;

export function Markdown({ text, className }: { text: string; className?: string }): ReactNode {
  const plain = <p className="whitespace-pre-wrap">{text}</p>;

  return (
    <div className={clsx("markdown min-w-0 wrap-anywhere", className)}>
      <ErrorBoundary fallback={plain}>
        <Suspense fallback={plain}>
          {text.length > longestParsed || !text ? plain : <SafeMarkdown text={text} />}
        </Suspense>
      </ErrorBoundary>
    </div>
  );
}
