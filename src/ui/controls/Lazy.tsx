// Stands in for content while its code loads, and contains its failure.

import { Suspense, type ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { ErrorBoundary } from "./ErrorBoundary";
import { messages } from "./messages";

export function Loading(): ReactNode {
  const t = useMessages(messages);
  return <p className="grid h-full flex-1 place-items-center p-4 text-muted">{t("loading")}</p>;
}

export function Lazy({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </ErrorBoundary>
  );
}
