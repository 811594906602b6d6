// Copies text, and says whether that worked.

import { Check, Copy, TriangleAlert } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { Button, IconButton } from "./Button";
import { messages } from "./messages";

const icons = { copy: Copy, copied: Check, copyFailed: TriangleAlert };
const timeToRead = 2500;

interface CopyButtonProps {
  /** A function puts off building a long text until it is wanted. */
  text: string | (() => string);
  /** Names the icon. With children, the button shows those words instead. */
  label?: string;
  children?: ReactNode;
}

export function CopyButton({ text, label, children }: CopyButtonProps): ReactNode {
  const t = useMessages(messages);
  const [state, setState] = useState<keyof typeof icons>("copy");

  useEffect(() => {
    if (state === "copy") return;

    const timer = setTimeout(() => setState("copy"), timeToRead);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(typeof text === "string" ? text : text());
      setState("copied");
    } catch {
      setState("copyFailed");
    }
  }

  const button = { icon: icons[state], onClick: () => void copy() };

  return (
    <span className="relative inline-flex items-center font-sans">
      <span aria-live="polite" className={state === "copyFailed" ? "px-1.5 text-xs text-failed" : "sr-only"}>
        {state !== "copy" && t(state)}
      </span>
      {children ? (
        <Button size="small" {...button}>
          {children}
        </Button>
      ) : (
        <IconButton label={label ?? t("copy")} {...button} />
      )}
    </span>
  );
}
