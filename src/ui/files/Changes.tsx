// Changes to files, as diffs.

import type { ReactNode } from "react";
import type { FileChange, Tree } from "../../core/files";
import { readableText } from "../../workspace/decode";
import { DiffView } from "../controls/DiffView";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";

const MOST_FILES = 10;

export function Changes({ before, changes }: { before: Tree; changes: FileChange[] }): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="overflow-hidden rounded-control bg-panel">
      {changes.slice(0, MOST_FILES).map(({ path, content }) => {
        const old = readableText(before.files.get(path) ?? "");
        const now = readableText(content ?? "");
        return (
          <div key={path}>
            {(changes.length > 1 || content === null) && (
              <p className="px-2 font-mono text-xs text-muted">
                {path} {content === null && `(${t("deleted")})`}
              </p>
            )}
            {old === undefined || now === undefined ? (
              <p className="px-2 text-muted">{t("binary")}</p>
            ) : (
              <DiffView before={old} after={now} />
            )}
          </div>
        );
      })}
      {changes.length > MOST_FILES && (
        <p className="px-2 text-muted">{t("more", { count: changes.length - MOST_FILES })}</p>
      )}
    </div>
  );
}
