// Experiments: the list of them, the form for a new one, or one's results.

import { FlaskConical, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { trialCount } from "../../core/trials";
import { hrefOf } from "../app/route";
import { navigate, useRoute } from "../app/router";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { Failure } from "../controls/Failure";
import { useMessages } from "../i18n/catalogue";
import { locales, useLanguage } from "../i18n/language";
import { useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { ExperimentForm } from "./ExperimentForm";
import { ExperimentPage } from "./ExperimentPage";
import { messages } from "./messages";

export default function ExperimentsScreen(): ReactNode {
  const [id] = useRoute((route) => route.path);

  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-3 p-4">
      {!id ? <List /> : id === "new" ? <ExperimentForm /> : <ExperimentPage key={id} id={id} />}
    </div>
  );
}

function List(): ReactNode {
  const t = useMessages(messages);
  const locale = locales[useLanguage()];
  const { data, error } = useQuery({
    queryKey: ["experiments"],
    queryFn: () => worker.ask((it) => it.listExperiments()),
  });

  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-2">
        <div>
          <h2 className="text-xl font-bold">{t("experiments")}</h2>
          <p className="text-muted">{t("intro")}</p>
        </div>
        <Button variant="primary" icon={Plus} onClick={() => navigate({ screen: "experiments", path: ["new"] })}>
          {t("newExperiment")}
        </Button>
      </div>
      <Failure error={error} />

      {data?.length === 0 && (
        <div className="h-64 rounded-panel border bg-panel">
          <EmptyState icon={FlaskConical} title={t("none")}>
            {t("noneHint")}
          </EmptyState>
        </div>
      )}
      {data?.map(({ id, date, experiment, model }) => (
        <a
          key={id}
          href={hrefOf({ screen: "experiments", path: [id] })}
          className="rounded-panel border bg-panel p-3 hover:border-model"
        >
          <span className="block font-semibold">{experiment.title || t("untitled")}</span>
          <span className="text-muted">
            {[
              model,
              `${experiment.variants.length} × ${experiment.scenarios.length} × ${experiment.repeats} = ${trialCount(experiment)}`,
              new Date(date).toLocaleString(locale),
            ].join(" · ")}
          </span>
        </a>
      ))}
    </>
  );
}
