// The workspace's folders and files. Changed ones are marked.

import { clsx } from "clsx";
import { ChevronDown, ChevronRight, Pencil, Trash2 } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import type { Tree } from "../../core/files";
import { IconButton } from "../controls/Button";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import type { EntryAction } from "./EntryDialog";
import { messages } from "./messages";
import { useTyping } from "./typing";

interface FileTreeProps {
  /** Those that the tree lacks are shown as deleted. */
  paths: string[];
  tree: Tree;
  changed: ReadonlySet<string>;
  selected: string;
  onSelect: (path: string) => void;
  onAction: (action: EntryAction) => void;
}

export function FileTree({ paths, tree, changed, selected, onSelect, onAction }: FileTreeProps): ReactNode {
  const t = useMessages(messages);
  const typing = useTyping();
  const [closed, setClosed] = useState<string[]>([]);
  // A finger cannot hover, so the folder that was pressed last keeps its buttons.
  const [pressed, setPressed] = useState<string>();

  const present = useMemo(() => rowsFor([...tree.files.keys()]), [tree]);
  const rows = useMemo(
    () => [...rowsFor(paths)].filter((row) => !closed.some((folder) => row !== folder && row.startsWith(folder))),
    [paths, closed],
  );

  function press(row: string): void {
    setPressed(row);
    if (!row.endsWith("/")) onSelect(row);
    else setClosed(closed.includes(row) ? closed.filter((each) => each !== row) : [...closed, row]);
  }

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
          <div className="group flex h-6 items-center">
            <button
              type="button"
              title={row}
              aria-current={row === selected || undefined}
              aria-expanded={isFolder ? !closed.includes(row) : undefined}
              className={clsx(
                "focus-inside flex h-6 min-w-0 flex-1 items-center gap-0.5 pr-1.5 text-left text-xs aria-[current]:bg-neutral-soft aria-[current]:font-semibold",
                isFolder && "text-muted",
              )}
              style={{ paddingLeft: names.length * 8 + (isFolder ? -4 : 2) }}
              onClick={() => press(row)}
            >
              {isFolder && <Chevron aria-hidden className="size-3 shrink-0" />}
              <span className={clsx("truncate", !present.has(row) && "line-through")}>{names.at(-1)}</span>
              {typing[row] && <span title={t("unsaved")}>*</span>}
              {changed.has(row) && <span aria-hidden className="ml-auto size-1.5 shrink-0 rounded-full bg-harness" />}
            </button>
            {isFolder && present.has(row) && (
              <FolderButtons path={row.slice(0, -1)} isShown={row === pressed} onAction={onAction} />
            )}
          </div>
        );
      }}
    </VirtualList>
  );
}

/** A row for each file, and for each folder above it. A folder's row is its path with a slash at the end. */
function rowsFor(paths: string[]): Set<string> {
  return new Set(paths.flatMap((path) => [...path.matchAll(/\/|$/g)].map(({ index }) => path.slice(0, index + 1))));
}

interface FolderButtonsProps extends Pick<FileTreeProps, "onAction"> {
  path: string;
  isShown: boolean;
}

function FolderButtons({ path, isShown, onAction }: FolderButtonsProps): ReactNode {
  const t = useMessages(messages);
  const ask = (kind: "rename" | "delete"): void => onAction({ kind, path, isFolder: true });

  // Out of sight and not out of the page, so that a closing dialog can give the focus back to them.
  return (
    <div className={clsx("flex", !isShown && "w-0 overflow-hidden group-focus-within:w-auto group-hover:w-auto")}>
      <IconButton icon={Pencil} className="size-6!" label={t("renameFolder", { path })} onClick={() => ask("rename")} />
      <IconButton icon={Trash2} className="size-6!" label={t("deleteFolder", { path })} onClick={() => ask("delete")} />
    </div>
  );
}
