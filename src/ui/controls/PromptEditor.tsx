// A text area for a prompt. A copy of the text behind it carries the marks and sets its height, so the two scroll as one.

import { clsx } from "clsx";
import { use, useMemo, type ComponentProps, type ReactNode } from "react";
import { FieldContext } from "./field-context";
import { piecesOf, type Piece } from "./prompt-marks";

interface PromptEditorProps extends Omit<ComponentProps<"textarea">, "value" | "onChange"> {
  value: string;
  onChange: (value: string) => void;
  /** Whether a variable has a value. Without this, braces are plain text. */
  isKnown?: (name: string) => boolean;
  /** Words that differ from this text are marked. */
  against?: string;
  /** For the box, which scrolls once it is given a height. */
  className?: string;
}

const TEXT = "col-start-1 row-start-1 px-2.5 py-1.25 wrap-anywhere whitespace-pre-wrap";

export function PromptEditor({ value, onChange, isKnown, against, className, ...rest }: PromptEditorProps): ReactNode {
  const pieces = useMemo(() => piecesOf(value, against), [value, against]);

  return (
    <div
      className={clsx(
        "min-w-0 overflow-y-auto rounded-control border border-edge bg-panel",
        "-outline-offset-1 outline-user focus-within:outline-2 has-aria-invalid:border-failed",
        className,
      )}
    >
      <div className="grid min-h-full grid-cols-1">
        <div aria-hidden className={clsx(TEXT, "text-transparent select-none")}>
          {pieces.map((piece, index) => (
            <span
              key={index}
              data-text={piece.text}
              className={clsx("after:content-[attr(data-text)]", lookOf(piece, isKnown))}
            />
          ))}
          {"\u200b"}
        </div>
        <textarea
          rows={1}
          value={value}
          className={clsx(TEXT, "resize-none overflow-hidden text-ink outline-none")}
          onChange={(event) => onChange(event.target.value)}
          {...use(FieldContext)}
          {...rest}
        />
      </div>
    </div>
  );
}

function lookOf({ variable, isAdded, followsCut }: Piece, isKnown: PromptEditorProps["isKnown"]): string {
  const isVariable = variable !== undefined && isKnown !== undefined;

  return clsx(
    isVariable &&
      (isKnown(variable) ? "rounded-sm bg-user/15" : "bg-failed-soft underline decoration-failed decoration-wavy"),
    !isVariable && isAdded && "bg-passed/15",
    followsCut && "shadow-[-2px_0_var(--failed)]",
  );
}
