// Text entry, on one line or many.

import { clsx } from "clsx";
import { use, type ComponentProps, type ReactNode } from "react";
import { FieldContext, inputClasses } from "./field-context";

interface TextProps {
  value: string;
  onChange: (value: string) => void;
  mono?: boolean;
}

type TextInputProps = TextProps & Omit<ComponentProps<"input">, keyof TextProps>;

export function TextInput({ onChange, mono, className, ...rest }: TextInputProps): ReactNode {
  return (
    <input
      className={clsx(inputClasses, "h-8", mono && "font-mono text-xs", className)}
      spellCheck={!mono}
      onChange={(event) => onChange(event.target.value)}
      {...use(FieldContext)}
      {...rest}
    />
  );
}

type TextAreaProps = TextProps & Omit<ComponentProps<"textarea">, keyof TextProps> & { maxRows?: number };

/** Grows with its text from `rows` to `maxRows`: an unseen copy of the text sets the height, in every browser. */
export function TextArea({ onChange, mono, rows = 2, maxRows = 12, className, ...rest }: TextAreaProps): ReactNode {
  const shared = "col-start-1 row-start-1 py-1.25 wrap-anywhere whitespace-pre-wrap";

  return (
    <div className={clsx("grid min-w-0 grid-cols-1", mono && "font-mono text-xs", className)}>
      <div
        aria-hidden
        data-text={`${rest.value} `}
        className={clsx(shared, "invisible box-content overflow-hidden border px-2.5 after:content-[attr(data-text)]")}
        style={{ maxHeight: `${maxRows}lh` }}
      />
      <textarea
        rows={rows}
        className={clsx(inputClasses, shared, "resize-none")}
        spellCheck={!mono}
        onChange={(event) => onChange(event.target.value)}
        {...use(FieldContext)}
        {...rest}
      />
    </div>
  );
}
