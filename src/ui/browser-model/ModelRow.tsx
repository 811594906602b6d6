// One model in the list: what it is, how much of it is here, and what can be done with it.

import { Check, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { StoredModel } from "../../client/worker";
import { AskDialog } from "../controls/AskDialog";
import { Badge } from "../controls/Badge";
import { Button, IconButton } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useTerms } from "../i18n/terms";
import { usePreferences } from "../state/preferences";
import { deleteModel, type Wanted } from "./bring";
import { messages } from "./messages";
import { OFFERED } from "./offered";
import { TransferProgress } from "./Progress";
import type { Row } from "./rows";

interface RowProps {
  row: Row;
  /** Some model is being stored or loaded. */
  isBusy: boolean;
  onBring: (wanted: Wanted) => unknown;
}

export function ModelRow({ row, isBusy, onBring }: RowProps): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const { title, offer, stored, transfer } = row;

  const size = stored?.size ?? offer?.size;
  const part = stored && !stored.isWhole && t("unfinished", { bytes: formats.bytes(stored.bytes) });
  const facts = [size && formats.bytes(size), offer?.licence, !transfer && stored && (part || t("stored"))];

  return (
    // Each button here disappears once it is pressed, so the row keeps the focus in its place.
    <li
      aria-label={title}
      tabIndex={-1}
      className="focus-inside flex flex-col gap-1 px-3 py-2"
      onClick={({ currentTarget }) => currentTarget.focus()}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <strong className="font-semibold wrap-anywhere">{title}</strong>
        {offer === OFFERED[0] && <Badge tone="model">{t("recommended")}</Badge>}
        <span className="text-xs text-muted">{facts.filter(Boolean).join(" · ")}</span>
        {!transfer && (
          <div className="ml-auto flex items-center gap-1">
            {stored && <DeleteButton model={stored} title={title} />}
            <Action row={row} isBusy={isBusy} onBring={onBring} />
          </div>
        )}
      </div>
      {offer && <p className="text-xs text-muted">{t(offer.about)}</p>}
      {transfer && <TransferProgress transfer={transfer} />}
    </li>
  );
}

function Action({ row: { source, offer, stored }, isBusy, onBring }: RowProps): ReactNode {
  const t = useMessages(messages);
  const isInUse = usePreferences(
    ({ model, browserModel }) => model === "browser" && browserModel.name === stored?.name,
  );

  if (stored?.isWhole && isInUse) return <Badge icon={Check}>{t("inUse")}</Badge>;
  if (stored && !stored.isWhole && !stored.isDownload) return null;

  return (
    <Button
      size="small"
      variant={stored || offer === OFFERED[0] ? "primary" : "default"}
      disabled={isBusy}
      onClick={() => onBring(stored?.isWhole ? { name: stored.name } : { url: source })}
    >
      {t(!stored ? "download" : stored.isWhole ? "use" : "resume")}
    </Button>
  );
}

function DeleteButton({ model: { name, bytes }, title }: { model: StoredModel; title: string }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const formats = useFormats();
  const [asks, setAsks] = useState(false);

  return (
    <>
      <IconButton icon={Trash2} label={t("delete", { name: title })} onClick={() => setAsks(true)} />
      {asks && (
        <AskDialog
          title={t("delete", { name: title })}
          action={terms("delete")}
          onConfirm={() => deleteModel(name)}
          onClose={() => setAsks(false)}
        >
          {t("deleteHint", { bytes: formats.bytes(bytes) })}
        </AskDialog>
      )}
    </>
  );
}
