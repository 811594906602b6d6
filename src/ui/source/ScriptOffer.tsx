// A script gives the same replies whatever it is asked, so a template is offered the scenario whose script suits it.

import type { ReactNode } from "react";
import { sameJson } from "../../core/json";
import type { Template } from "../../core/loop";
import { loadBundled } from "../../scenarios/list";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { headingOf, useWords } from "../i18n/terms";
import { goTo } from "../state/address";
import { useLoop } from "../state/built-ins";
import { addScenario, OWN_LOOP, useScenario } from "../state/draft";
import { usePreferences } from "../state/preferences";
import { useQuery } from "../state/queries";
import { messages } from "./messages";

export function ScriptOffer({ code }: { code: string }): ReactNode {
  const isScripted = usePreferences(({ model }) => model === "scripted");
  const template = useLoop(OWN_LOOP)?.templates?.find((each) => each.code === code);

  return isScripted && template && <Offer template={template} />;
}

function Offer({ template }: { template: Template }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const language = useLanguage();
  const { script } = useScenario();
  const { data: suited } = useQuery({
    queryKey: ["suited", template.scenario],
    queryFn: () => loadBundled(template.scenario),
  });
  const usualTools = useLoop(suited?.loop)?.tools ?? [];
  if (!suited || sameJson(script, suited.script)) return null;

  // It opens as a new scenario, so nothing in this one is replaced.
  const open = (): void => {
    const { description, zh, tools = [...usualTools], ...rest } = suited;
    const title = t("suitedTitle", { template: words(template.title) });
    goTo({ scenario: addScenario({ ...rest, title, tools, loop: OWN_LOOP, code: template.code }) });
  };
  const action = (
    <Button size="small" onClick={open}>
      {t("openSuited")}
    </Button>
  );

  return (
    <Notice tone="harness" className="shrink-0 rounded-none px-3" action={action}>
      {t("mayNotFit", { title: headingOf(suited, language).title ?? template.scenario })}
    </Notice>
  );
}
