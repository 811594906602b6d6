// Any number of texts to look for. The last box is always empty, for one more.

import type { ReactNode } from "react";
import { TextArea } from "../../controls/TextInput";

interface TextListProps {
  label: string;
  texts: string[];
  onChange: (texts: string[]) => void;
}

export function TextList({ label, texts, onChange }: TextListProps): ReactNode {
  const shown = texts.at(-1) === "" ? texts : [...texts, ""];

  return (
    <div className="flex min-w-0 flex-col gap-1">
      <span aria-hidden className="text-xs text-muted">
        {label}
      </span>
      {shown.map((text, at) => (
        <TextArea
          key={at}
          rows={1}
          aria-label={at === 0 ? label : `${label} (${at + 1})`}
          value={text}
          onChange={(typed) => onChange(shown.with(at, typed))}
        />
      ))}
    </div>
  );
}
