// A run's budgets and guards.

import { Fragment, type ReactNode } from "react";
import { DEFAULT_LIMITS, LIMIT_RANGES, type Limits as LimitValues } from "../../core/limits";
import { settingsOf } from "../../core/settings";
import { CompactSwitch } from "../context/CompactSwitch";
import { Checkbox } from "../controls/Checkbox";
import { Field } from "../controls/Field";
import { NumberInput } from "../controls/NumberInput";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useLoop } from "../state/built-ins";
import { useScenario, useScenarioEdit } from "../state/draft";
import { prefer, usePreferences } from "../state/preferences";
import { messages } from "./messages";

export default function Limits(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const scenario = useScenario();
  const { containerKey } = usePreferences();
  const { limits, reflect, protect } = settingsOf(scenario);
  const canReflect = useLoop(scenario.loop)?.purposes.some(({ purpose }) => purpose === "reflect");

  return (
    <>
      {(Object.keys(DEFAULT_LIMITS) as (keyof LimitValues)[]).map((name) => (
        <Fragment key={name}>
          <Field label={t(name)}>
            <NumberInput
              integer
              {...LIMIT_RANGES[name]}
              value={limits[name]}
              onChange={(value) => editScenario({ limits: { ...scenario.limits, [name]: value } })}
            />
          </Field>
          {name === "contextTokens" && <CompactSwitch />}
        </Fragment>
      ))}

      <Checkbox checked={protect !== false} onChange={(on) => editScenario({ protect: on ? undefined : false })}>
        {t("protect")}
      </Checkbox>
      {canReflect && (
        <Checkbox checked={reflect} onChange={(on) => editScenario({ reflect: on })}>
          {t("reflect")}
        </Checkbox>
      )}
      {scenario.sandbox === "webcontainer" && (
        <Field label={t("containerKey")} hint={t("containerHint")}>
          <TextInput mono value={containerKey} onChange={(text) => prefer({ containerKey: text.trim() })} />
        </Field>
      )}
    </>
  );
}
