// The buttons that put a real model in the script's place, and the row that tells of its runs.

import { Cpu, RotateCw, Server, Square } from "lucide-react";
import type { ReactNode } from "react";
import Activity from "../../browser-model/Activity";
import { OnlyReact } from "../../browser-model/OnlyReact";
import { Button } from "../../controls/Button";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { MODEL_FORMS } from "../../setup/model-forms";
import { usePreferences } from "../../state/preferences";
import { usePresenting } from "../state";
import { messages } from "./messages";
import type { RealRun } from "./real-run";

const KINDS = [
  { kind: "live", icon: Server, toSetUp: "connect", inBrief: "liveInBrief" },
  { kind: "browser", icon: Cpu, toSetUp: "inBrowser", inBrief: "browserInBrief" },
] as const;

export function RealModelButtons({ real }: { real: RealRun }): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();
  const isPresenting = usePresenting();

  return KINDS.map(({ kind, icon, toSetUp, inBrief }) => {
    const { setup } = MODEL_FORMS[kind];
    const model = setup?.modelName(preferences);
    const label = model ? t("runOn", { model }) : t(toSetUp);
    const isChosen = real.model?.kind === kind;

    return (
      <Button
        key={kind}
        size="small"
        icon={isPresenting ? undefined : icon}
        title={label}
        className="max-w-52"
        aria-pressed={model ? isChosen : undefined}
        onClick={() => (isChosen ? real.stop() : model ? real.start(kind) : setup?.open())}
      >
        <span className="truncate max-md:sr-only">{isPresenting ? t(inBrief) : label}</span>
      </Button>
    );
  });
}

/** `caveat` is said once the model's runs are on show. */
export function RealRunRow({ real, caveat = "" }: { real: RealRun; caveat?: string }): ReactNode {
  const t = useMessages(messages);
  const { model, isAtWork, start, stop } = real;
  if (!model) return null;

  const changeModel = (): void => {
    stop();
    MODEL_FORMS[model.kind].setup?.open();
  };

  const actions = isAtWork ? (
    <Button size="small" icon={Square} onClick={stop}>
      {t("stop")}
    </Button>
  ) : (
    <>
      <Button size="small" icon={RotateCw} onClick={() => start(model.kind)}>
        {t("runAgain")}
      </Button>
      <Button size="small" onClick={changeModel}>
        {t("changeModel")}
      </Button>
      <Button size="small" onClick={stop}>
        {t("backToScript")}
      </Button>
    </>
  );

  return (
    <>
      <Notice tone="model" className="shrink-0 py-1! leading-tight" action={actions}>
        <p role="status">
          {isAtWork ? t("atWork", { model: model.name }) : `${t("ranOn", { model: model.name })} ${caveat}`}
        </p>
        {model.kind === "browser" && isAtWork && <Activity isAtWork />}
      </Notice>
      {model.kind === "browser" && <OnlyReact />}
      {isAtWork && <p className="grid flex-1 place-items-center p-4 text-center text-muted">{t("awaitsRuns")}</p>}
    </>
  );
}
