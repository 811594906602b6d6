// Experiments: finds the one that the address means, and shows it once all that it needs has loaded.

import { FlaskConical } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import type { StoredExperiment } from "../../core/stored-experiment";
import { hrefOf } from "../app/route";
import { navigate, useRoute } from "../app/router";
import { EmptyState } from "../controls/EmptyState";
import { Failure } from "../controls/Failure";
import { Loading } from "../controls/Lazy";
import { useMessages } from "../i18n/catalogue";
import { useQuery } from "../state/queries";
import { messages } from "./messages";
import { openExperiment, useDocuments } from "./state/documents";
import { useResults } from "./state/results";
import { useScenarios } from "./state/scenarios";
import { latestExperiment, newExperiment, noteVisit } from "./state/starts";
import { Workbench } from "./Workbench";

export default function ExperimentsScreen(): ReactNode {
  const { path, params } = useRoute();
  const [id] = path;

  if (id && id !== "new") return <Opened key={id} id={id} />;
  return <Redirect key={id} isNew={id === "new"} scenario={params.scenario} />;
}

/** It takes its own place in the history, so that Back does not lead through it again. */
function Redirect({ isNew, scenario }: { isNew: boolean; scenario?: string }): ReactNode {
  const { data: id, error } = useQuery({
    queryKey: ["experiment to open", isNew, scenario],
    queryFn: () => (isNew ? newExperiment(scenario) : latestExperiment()),
    gcTime: 0,
  });
  useEffect(() => void (id && navigate({ screen: "experiments", path: [id] }, { replace: true })), [id]);

  return <Waiting error={error} />;
}

function Opened({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  const document = useDocuments((all) => all[id]);
  const { error } = useQuery({
    queryKey: ["experiment", id],
    queryFn: () => openExperiment(id).then(() => true),
    gcTime: 0,
  });

  if (!document) return <Waiting error={error} />;
  if (document.stored) return <Loaded stored={document.stored} />;

  const latest = (
    <a className="link" href={hrefOf({ screen: "experiments" })}>
      {t("openLatest")}
    </a>
  );
  return <EmptyState icon={FlaskConical} title={t("missing")} action={latest} />;
}

function Loaded({ stored }: { stored: StoredExperiment }): ReactNode {
  const { scenarios, lacksScenario, error } = useScenarios(stored);
  const results = useResults(stored.id);
  useEffect(() => noteVisit(stored.id), [stored.id]);

  if (!scenarios || !results.data) return <Waiting error={error ?? results.error} />;
  return <Workbench stored={stored} scenarios={scenarios} lacksScenario={lacksScenario} {...results.data} />;
}

function Waiting({ error }: { error: unknown }): ReactNode {
  return error ? <Failure error={error} className="m-4" /> : <Loading />;
}
