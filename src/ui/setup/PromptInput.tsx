// A text of the scenario's in which variables may stand. The editor that marks them is loaded once there are any.

import { clsx } from "clsx";
import { lazy, Suspense, type ReactNode } from "react";
import { TextArea } from "../controls/TextInput";
import { useScenario } from "../state/draft";

const PromptEditor = lazy(async () => ({ default: (await import("../controls/PromptEditor")).PromptEditor }));

interface PromptInputProps {
  /** How many lines it grows to, unless it is to fill what room there is. */
  rows: 4 | 6 | "fill";
  value: string;
  onChange: (value: string) => void;
}

const HEIGHTS = { 4: "max-h-[calc(4lh+12px)]", 6: "max-h-[calc(6lh+12px)]", fill: "h-46 grow" };

export function PromptInput({ rows, ...text }: PromptInputProps): ReactNode {
  const { vars } = useScenario();
  const plain = { ...text, ...(rows === "fill" ? { maxRows: 2, className: HEIGHTS.fill } : { maxRows: rows }) };
  if (!vars) return <TextArea {...plain} />;

  return (
    <Suspense fallback={<TextArea {...plain} disabled />}>
      <PromptEditor
        {...text}
        isKnown={(name) => Object.hasOwn(vars, name)}
        className={clsx("flex flex-col *:shrink-0 *:grow", HEIGHTS[rows])}
      />
    </Suspense>
  );
}
