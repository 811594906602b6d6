// The code of a variant that runs the user's own loop. Until it is edited, it is the scenario's.

import type { ReactNode } from "react";
import type { Variant } from "../../../core/experiment";
import { Button } from "../../controls/Button";
import { useMessages } from "../../i18n/catalogue";
import LoopCodeEditor from "../../source/LoopCodeEditor";
import { useLoop } from "../../state/built-ins";
import { OWN_LOOP } from "../../state/draft";
import { useBench } from "../state/bench";
import { messages } from "./messages";

interface VariantCodeProps {
  variant: Variant;
  onChange: (code: string | undefined) => void;
}

export default function VariantCode({ variant, onChange }: VariantCodeProps): ReactNode {
  const t = useMessages(messages);
  const [template] = useLoop(OWN_LOOP)?.templates ?? [];
  const scenarios = useBench().scenarios.filter(({ loop }) => (variant.loop ?? loop) === OWN_LOOP);
  const inherited = scenarios[0]?.code ?? template?.code ?? "";
  const isShared = scenarios.every(({ code = template?.code }) => code === inherited);

  return (
    <div className="flex flex-col gap-1">
      <LoopCodeEditor
        label={t("code")}
        value={variant.code ?? inherited}
        original={inherited}
        onChange={(code) => onChange(isShared && code === inherited ? undefined : code)}
      />
      <div className="flex min-h-7 items-center justify-between gap-2 text-xs text-muted">
        {t(variant.code === undefined ? "inheritedCode" : "ownCode")}
        {variant.code !== undefined && (
          <Button size="small" onClick={() => onChange(undefined)}>
            {t("dropCode")}
          </Button>
        )}
      </div>
    </div>
  );
}
