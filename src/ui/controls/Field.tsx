// Labels the one control inside it, and ties a hint or an error to it.

import { clsx } from "clsx";
import { useId, type ReactNode } from "react";
import { FieldContext } from "./field-context";

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
  /** Opposite the label: a reset button, for example. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, error, action, className, children }: FieldProps): ReactNode {
  const id = useId();
  const noteId = hint || error ? `${id}-note` : undefined;

  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <div className="flex h-5 items-center justify-between gap-2">
        <label htmlFor={id} className="truncate font-semibold">
          {label}
        </label>
        {action}
      </div>

      <FieldContext value={{ id, "aria-describedby": noteId, "aria-invalid": Boolean(error) }}>{children}</FieldContext>

      {noteId && (
        <div id={noteId} className="text-xs wrap-anywhere text-muted">
          {error ? (
            <p role="alert" className="text-failed">
              {error}
            </p>
          ) : (
            hint
          )}
        </div>
      )}
    </div>
  );
}
