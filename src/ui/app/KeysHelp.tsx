// The button, and the `?` key, that list the shortcuts in force.

import { Keyboard } from "lucide-react";
import { useState, type ReactNode } from "react";
import { IconButton } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { modifierName, useKey, useShortcuts } from "./keys";
import { messages } from "./messages";

export function KeysHelp(): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);

  useKey("?", t("showKeys"), () => setOpen(true));

  return (
    <>
      <IconButton
        icon={Keyboard}
        label={t("keys")}
        variant="default"
        size="medium"
        className="max-md:hidden"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("keys")} size="small" onClose={() => setOpen(false)}>
          <ShortcutList />
        </Dialog>
      )}
    </>
  );
}

function ShortcutList(): ReactNode {
  const shortcuts = useShortcuts();

  return (
    <dl className="flex flex-col gap-2">
      {shortcuts.map(({ keys, label }) => (
        <div key={keys.join()} className="flex items-center justify-between gap-4">
          <dt>{label}</dt>
          <dd className="flex gap-1">
            {keys.map((name) => (
              <KeyCap key={name} name={name} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function KeyCap({ name }: { name: string }): ReactNode {
  const t = useMessages(messages);
  const symbols: Record<string, string> = {
    Space: t("space"),
    Mod: modifierName(),
    Escape: "Esc",
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
  };

  return (
    <kbd className="min-w-6 rounded-[5px] border border-b-2 border-edge bg-page px-1.5 text-center font-sans text-xs/5 font-medium capitalize">
      {name
        .split(/\+(?=.)/)
        .map((part) => symbols[part] ?? part)
        .join(" ")}
    </kbd>
  );
}
