// The workspace's folders and files. Changed ones are marked.

import { clsx } from "clsx";
import { ChevronDown, ChevronRight } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";
import { useTyping } from "./typing";

interface FileTreeProps {
  paths: string[];
  changed: ReadonlySet<string>;
  isDeleted: (path: string) => boolean;
  selected: string;
  onSelect: (path: string) => void;
}

export function FileTree({ paths, changed, isDeleted, selected, onSelect }: FileTreeProps): ReactNode {
  const t = useMessages(messages);
  const typing = useTyping();
  const [closed, setClosed] = useState<string[]>([]);

  // A folder's row is its path with a slash at the end.
  const rows = useMemo(() => {
    const all = new Set(
      paths.flatMap((path) => [...path.matchAll(/\/|$/g)].map(({ index }) => path.slice(0, index + 1))),
    );
    return [...all].filter((row) => !closed.some((folder) => row !== folder && row.startsWith(folder)));
  }, [paths, closed]);

  const toggle = (folder: string): void =>
    setClosed(closed.includes(folder) ? closed.filter((each) => each !== folder) : [...closed, folder]);

  return (
    <VirtualList
      label={t("files")}
      count={rows.length}
      rowHeight={24}
      follow={{ index: rows.indexOf(selected) }}
      className="py-1"
    >
      {(index) => {
        const row = rows[index] ?? "";
        const names = row.split("/").filter(Boolean);
        const isFolder = row.endsWith("/");
        const Chevron = closed.includes(row) ? ChevronRight : ChevronDown;

        return (
          <button
            type="button"
            title={row}
            aria-current={row === selected || undefined}
            aria-expanded={isFolder ? !closed.includes(row) : undefined}
            className={clsx(
              "focus-inside flex h-6 w-full items-center gap-0.5 pr-1.5 text-left text-xs aria-[current]:bg-neutral-soft aria-[current]:font-semibold",
              isFolder && "text-muted",
            )}
            style={{ paddingLeft: names.length * 8 + (isFolder ? -4 : 2) }}
            onClick={() => (isFolder ? toggle(row) : onSelect(row))}
          >
            {isFolder && <Chevron aria-hidden className="size-3 shrink-0" />}
            <span className={clsx("truncate", !isFolder && isDeleted(row) && "line-through")}>{names.at(-1)}</span>
            {typing[row] && <span title={t("unsaved")}>*</span>}
            {changed.has(row) && <span aria-hidden className="ml-auto size-1.5 shrink-0 rounded-full bg-harness" />}
          </button>
        );
      }}
    </VirtualList>
  );
}
