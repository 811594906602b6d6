// Points from an example that a small model is likely to fail at to those that it can do.

import type { ReactNode } from "react";
import { SMALL_SCENARIO_NAMES } from "../../scenarios/list";
import { hrefOf } from "../app/route";
import { useMessages } from "../i18n/catalogue";
import { useBundledTitles } from "../setup/ScenarioPicker";
import { useDraft } from "../state/draft";
import { messages } from "./messages";

export default function SmallScenarios(): ReactNode {
  const t = useMessages(messages);
  const titles = useBundledTitles();
  const id = useDraft((draft) => draft.id);
  if (!titles[id] || SMALL_SCENARIO_NAMES.some((name) => name === id)) return null;

  return (
    <p className="flex flex-wrap justify-center gap-x-3 text-xs text-muted">
      <span className="w-full">{t("startSmall")}</span>
      {SMALL_SCENARIO_NAMES.map((name) => (
        <a key={name} className="link" href={hrefOf({ screen: "playground", path: [name] })}>
          {titles[name]}
        </a>
      ))}
    </p>
  );
}
