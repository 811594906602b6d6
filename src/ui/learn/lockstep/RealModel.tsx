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
import { messages } from "./messages";
import type { RealRun } from "./real-run";

const KINDS = [
  { kind: "live", icon: Server, toSetUp: "connect" },
  { kind: "browser", icon: Cpu, toSetUp: "inBrowser" },
] as const;

export function RealModelButtons({ real }: { real: RealRun }): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();

  return KINDS.map(({ kind, icon, toSetUp }) => {
    const { setup } = MODEL_FORMS[kind];
    const model = setup?.modelName(preferences);
    const label = model ? t("runOn", { model }) : t(toSetUp);
    const isChosen = real.model?.kind === kind;

    return (
      <Button
        key={kind}
        size="small"
        icon={icon}
        title={label}
        className="max-w-52"
        aria-pressed={model ? isChosen : undefined}
        onClick={() => (isChosen ? real.stop() : model ? real.start(kind) : setup?.open())}
      >
        <span className="truncate max-md:sr-only in-[.presenting]:sr-only">{label}</span>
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
    </>
  );
}
