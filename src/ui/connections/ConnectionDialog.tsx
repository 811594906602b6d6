// Connects a model: its server, key and name, and a test that says what is wrong. It also keeps the saved connections.

import { useEffect, useState, type ReactNode } from "react";
import type { Seat } from "../../core/experiment";
import type { Problem } from "../../core/problem";
import { PROTOCOLS } from "../../protocols/list";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { Notice, ProblemNotice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { keyOf, usePreferences } from "../state/preferences";
import { useMutation, useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { idOf, readExtraBody } from "./connection-draft";
import { useEditing, type Editing } from "./editing";
import { messages } from "./messages";
import { NameField } from "./NameField";
import { SamplingFields } from "./SamplingFields";
import { SavedList } from "./SavedList";
import { ModelName, ServerFields } from "./ServerFields";

const APIS = [...PROTOCOLS].map(([value, { label }]) => ({ value, label }));

interface ConnectionDialogProps {
  /** For a connection that is wanted elsewhere than in Setup. It opens on the one that this names, or on a new one. */
  seat?: Seat;
  /** Takes the saved name in place of Setup, whose model then stays as it is. Its owner closes the dialog. */
  onUse?: (name: string) => void;
  onClose: () => void;
}

export default function ConnectionDialog({ seat, onUse, onClose }: ConnectionDialogProps): ReactNode {
  const t = useMessages(messages);
  const editing = useEditing(seat);
  const { subject, form, savedName, name, fault, isComplete } = editing;
  const { connection } = form;
  const key = usePreferences((preferences) => keyOf({ ...preferences, connection }));

  const models = useQuery({
    queryKey: ["models", connection.baseUrl, connection.api, key],
    queryFn: () => worker.ask((it) => it.listModels(connection, key)),
    enabled: false,
    gcTime: 0,
  });
  const { reset: forgetTest, ...test } = useMutation({
    mutationFn: async () => (await worker.ask((it) => it.diagnose(connection, key))) ?? null,
  });
  const tested = JSON.stringify([connection, key]);
  useEffect(forgetTest, [forgetTest, tested]);

  function finish(): void {
    if (onUse) {
      editing.save();
      onUse(name);
    } else {
      editing.putInSetup();
      onClose();
    }
  }

  const footer = (
    <>
      <Saving editing={editing} />
      <Button disabled={!isComplete || test.isPending} onClick={() => test.mutate()}>
        {t(test.isPending ? "testing" : "test")}
      </Button>
      <Button variant="primary" disabled={!isComplete || fault !== undefined} onClick={finish}>
        {t("use")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("connection")} footer={footer} onClose={onClose}>
      <SavedList open={subject} hasUnnamed={!seat} onOpen={editing.open} />
      <div className="grid gap-3 sm:grid-cols-2">
        <ServerFields form={form} />
        <ModelName form={form} models={models} onList={forgetTest} />
        <NameField form={form} savedName={savedName} name={name} fault={fault} onDelete={editing.remove} />
        <Field label={t("api")}>
          <Select value={connection.api} options={APIS} onChange={(api) => form.edit({ api })} />
        </Field>
      </div>

      <Failure error={test.isIdle ? models.error : test.error} />
      {test.isSuccess && <TestResult fault={test.data} />}
      {!readExtraBody(form.extraText).ok && <Notice tone="harness">{t("extraFault")}</Notice>}

      <SamplingFields key={idOf(subject)} form={form} />
    </Dialog>
  );
}

/** Says whether what is typed has been kept, and offers to keep or discard it. */
function Saving({ editing: { form, savedName, name, fault, isComplete, save } }: { editing: Editing }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const [justSaved, setJustSaved] = useState<string>();

  function saveNow(): void {
    save();
    setJustSaved(name);
  }

  return (
    <>
      {form.isChanged && (
        <p className="mr-auto text-muted max-sm:w-full">
          {t(name ? "notSaved" : "notInUse")}{" "}
          <button type="button" className="link" onClick={form.discard}>
            {t("discardConnection")}
          </button>
        </p>
      )}
      {!form.isChanged && savedName !== undefined && savedName === justSaved && (
        <p role="status" className="mr-auto text-muted max-sm:w-full">
          {t("wasSaved", { name })}
        </p>
      )}
      {name && (
        <Button disabled={!isComplete || fault !== undefined} onClick={saveNow}>
          {terms("save")}
        </Button>
      )}
    </>
  );
}

function TestResult({ fault }: { fault: Problem | null }): ReactNode {
  const t = useMessages(messages);
  if (fault)
    return <ProblemNotice problem={fault} tone={fault.code === "model_ignored_tools" ? "harness" : "failed"} />;

  return (
    <Notice role="status" tone="passed">
      {t("works")}
    </Notice>
  );
}
