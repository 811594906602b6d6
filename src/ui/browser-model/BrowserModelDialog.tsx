// Chooses a model to run in this browser, and manages those that are stored.

import { useRef, type ReactNode } from "react";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { useIsShown } from "../controls/is-shown";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useSetupDialog } from "../setup/dialogs";
import { bringModel, typeAddress, useTypedAddress, type Wanted } from "./bring";
import { messages } from "./messages";
import { ModelRow } from "./ModelRow";
import { LoadingModel } from "./Progress";
import { rowsOf } from "./rows";
import { Settings } from "./Settings";
import { forgetFailure, useBringing } from "./stage";
import { useInventory } from "./watch";

/** It may have been closed and opened again since a download began. */
const isOpen = (): boolean => useSetupDialog.getState().open === "browserModel";

interface BrowserModelDialogProps {
  /** For a model that is wanted elsewhere than in Setup, whose choice then stays as it is. */
  onUse?: () => void;
  onClose: () => void;
}

export default function BrowserModelDialog({ onUse, onClose }: BrowserModelDialogProps): ReactNode {
  const t = useMessages(messages);
  const isShown = useIsShown();
  const { data, error: unusable } = useInventory();
  const { stage, error } = useBringing();

  function close(): void {
    forgetFailure();
    onClose();
  }

  async function bring(wanted: Wanted): Promise<void> {
    if (await bringModel(wanted, onUse ? isShown : isOpen, onUse)) close();
  }

  const footer = (stage === "loading" || Boolean(error)) && (
    <>
      <Failure error={error} className="grow" />
      {stage === "loading" && <LoadingModel />}
    </>
  );

  return (
    <Dialog title={t("title")} footer={footer} onClose={close}>
      <p className="text-muted">{t("introduction")}</p>
      <Failure error={unusable} />
      {data && (
        <>
          <ul className="flex shrink-0 flex-col divide-y rounded-control border">
            {rowsOf(data).map((row) => (
              <ModelRow key={row.source} row={row} isBusy={stage !== undefined} onBring={bring} />
            ))}
          </ul>
          <OtherModel isBusy={stage !== undefined} onBring={bring} />
          <Settings />
        </>
      )}
    </Dialog>
  );
}

function OtherModel({ isBusy, onBring }: { isBusy: boolean; onBring: (wanted: Wanted) => unknown }): ReactNode {
  const t = useMessages(messages);
  const url = useTypedAddress();
  const picker = useRef<HTMLInputElement>(null);

  function pick({ target }: { target: HTMLInputElement }): void {
    const [file] = target.files ?? [];
    if (file) onBring({ file });
    target.value = "";
  }

  return (
    <form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onBring({ url });
      }}
    >
      <Field label={t("address")} className="grow basis-72">
        <TextInput mono placeholder="https://…/model.gguf" value={url} onChange={typeAddress} />
      </Field>
      <Button type="submit" disabled={isBusy || !url.trim()}>
        {t("downloadAddress")}
      </Button>
      <Button disabled={isBusy} onClick={() => picker.current?.click()}>
        {t("chooseFile")}
      </Button>
      <input ref={picker} hidden type="file" accept=".gguf" onChange={pick} />
    </form>
  );
}
