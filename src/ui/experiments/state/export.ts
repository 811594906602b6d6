// An experiment as a file that stands by itself, and the command that runs it.

import type { Connection, Sampling } from "../../../core/connection";
import type { Experiment, Seat } from "../../../core/experiment";
import { publicAddress } from "../../../core/server-address";
import { shellWord } from "../../../core/shell-word";
import { withFields } from "../../../core/stored-experiment";
import { choiceFor, type ModelChoice } from "../../../models/kinds";
import type { Bench } from "./bench";

export const EXPORTED_NAME = "loopglass.experiment.yaml";

/** Its scenarios are written out as they ran, and each seat says what its connection had set. */
export function standalone({ experiment, scenarios, connections }: Bench): Experiment {
  const spelledOut = <Own extends Seat>(seat: Own): Own =>
    withFields(seat, settingsOf(choiceFor(connections, seat), seat));
  const [judge, user, planner] = [experiment.judge, experiment.user, experiment.planner].map(
    (seat) => seat && spelledOut(seat),
  );

  const usualJudge = spelledOut({});
  const variants = experiment.variants.map((variant) =>
    withFields(spelledOut(variant), { planner: variant.planner && spelledOut(variant.planner) }),
  );

  return withFields(experiment, {
    ...{ scenarios, variants, user, planner },
    judge: judge ?? (Object.keys(usualJudge).length > 0 ? usualJudge : undefined),
  });
}

/** A key is never written out. The command line reads each from the environment. */
export function commandFor(bench: Bench): string {
  const flags = serversOf(bench).flatMap(({ name, server }) => {
    const address = server ? publicAddress(server.baseUrl) : "URL";

    return name === undefined
      ? ["--base-url", address, ...(server ? ["--api", server.api] : [])]
      : ["--connection", `${name}=${address}`, ...(server ? ["--connection-api", `${name}=${server.api}`] : [])];
  });

  return ["loopglass", "experiment", EXPORTED_NAME, ...flags].map(shellWord).join(" ");
}

/** Whether a connection puts something in its requests that neither the file nor the command can say. */
export function losesSettings(bench: Bench): boolean {
  return serversOf(bench).some(({ server }) => server?.toolChoice || Object.keys(server?.extraBody ?? {}).length > 0);
}

/** The connections that the seats name. One that is missing, or is the model in the browser, has no server. */
function serversOf({ experiment, connections }: Bench): { name?: string; server?: Connection }[] {
  const { variants, judge = {}, user, planner } = experiment;
  const seats = [...variants, ...variants.map((variant) => variant.planner), judge, user, planner];
  const names = new Set(seats.flatMap((seat) => (seat ? [seat.connection] : [])));

  return [...names].flatMap((name) => {
    const choice = choiceFor(connections, { connection: name });
    return choice?.kind === "scripted" ? [] : { name, server: choice?.kind === "live" ? choice.connection : undefined };
  });
}

function settingsOf(choice: ModelChoice | undefined, seat: Seat): Seat {
  const own = modelIn(choice);

  return {
    model: seat.model ?? own.model,
    temperature: seat.temperature ?? own.temperature,
    maxTokens: seat.maxTokens ?? own.maxTokens,
    seed: seat.seed ?? own.seed,
    reasoningEffort: seat.reasoningEffort ?? (own.reasoningEffort || undefined),
  };
}

function modelIn(choice: ModelChoice | undefined): Sampling & { model?: string } {
  if (choice?.kind === "browser") return { ...choice.model, model: choice.model.name };
  return choice?.kind === "live" ? choice.connection : {};
}
