// Keeps one component's crash from taking the page with it.

import { Component, type ReactNode } from "react";
import { problemOf, type Problem } from "../../core/problem";
import { useMessages } from "../i18n/catalogue";
import { Button } from "./Button";
import { messages } from "./messages";
import { ProblemNotice } from "./Notice";

interface BoundaryProps {
  /** Shown in place of the usual notice. */
  fallback?: ReactNode;
  children: ReactNode;
}

interface BoundaryState {
  problem?: Problem;
}

export class ErrorBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { problem: problemOf(error) };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    if (!problem) return this.props.children;

    return this.props.fallback ?? <Crash problem={problem} onRetry={() => this.setState({ problem: undefined })} />;
  }
}

function Crash({ problem, onRetry }: { problem: Problem; onRetry: () => void }): ReactNode {
  const t = useMessages(messages);

  // A browser remembers that a chunk failed to load, so only a reload mends that.
  const remedies = (
    <>
      <Button size="small" onClick={onRetry}>
        {t("tryAgain")}
      </Button>
      <Button size="small" onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </>
  );

  return <ProblemNotice className="m-3" title={t("crashed")} problem={problem} action={remedies} />;
}
