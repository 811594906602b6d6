// What a row asks: its task, filled in, and the rest of its values.

import { clsx } from "clsx";
import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { rowAt } from "../../../core/trials";
import { IconButton } from "../../controls/Button";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "../messages";
import { useBench } from "../state/bench";
import { describeRow } from "./row-text";

interface CaseCellProps {
  row: number;
  /** Its editor has just closed, and the focus would otherwise be lost. */
  takesFocus: boolean;
  onEdit: () => void;
}

export function CaseCell({ row, takesFocus, onEdit }: CaseCellProps): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { heading, rest } = describeRow(bench, row);
  const { experiment } = bench;

  return (
    <div role="rowheader" className="group relative px-3 py-2 wrap-anywhere" onDoubleClick={experiment.cases && onEdit}>
      <p className="line-clamp-4 pr-4 whitespace-pre-line">
        {heading || <i className="text-muted">{t("emptyCase")}</i>}
      </p>
      <p className="line-clamp-2 text-xs text-muted">{rest}</p>
      {experiment.cases && (
        <IconButton
          icon={Pencil}
          label={t("editCase", { number: rowAt(experiment, row).case + 1 })}
          autoFocus={takesFocus}
          className={clsx(
            "absolute top-1 right-1",
            heading && "pointer-fine:not-group-hover:not-focus-visible:opacity-0",
          )}
          onClick={onEdit}
        />
      )}
    </div>
  );
}
