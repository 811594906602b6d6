// Reads whatever the user brings, and goes to where it belongs.

import { lent, type Opened } from "../../client/worker";
import type { Destination } from "../app/route";
import { fromFile } from "../experiments/state/starts";
import { addScenario } from "../state/draft";
import { worker } from "../state/worker";
import { chosenFolder, droppedFolder } from "./project/folders";

export type Source =
  | { file: File }
  /** Files that came together, which may be transcripts or a project. */
  | { several: File[] }
  | { project: File[] }
  | { entries: FileSystemEntry[] }
  | { text: string }
  | { link: string };

export async function read(source: Source): Promise<Opened> {
  if ("file" in source) return worker.askFiles<Opened>((it) => it.openFile(source.file));
  if ("text" in source) return worker.askFiles<Opened>((it) => it.openText(source.text));
  if ("link" in source) return worker.askFiles<Opened>((it) => it.openLink(source.link));
  if ("several" in source) return worker.askFiles<Opened>((it) => it.openSeveral(source.several));

  const { files, folders } = "entries" in source ? await droppedFolder(source.entries) : chosenFolder(source.project);
  return worker.askFiles<Opened>((it) => it.openFolder(files, lent(folders)));
}

/** Nothing, if the user first has something to read or choose. */
export async function destinationOf(opened: Opened): Promise<Destination | undefined> {
  const { params = {} } = opened;

  switch (opened.kind) {
    case "run":
      return { screen: "playground", params: { run: opened.id, at: params.at ?? opened.at } };
    case "scenario":
      return { screen: "playground", path: [addScenario(opened.scenario, opened.yaml)] };
    case "lesson":
      return { screen: "learn", path: ["shared"], params: { ...params, data: opened.link } };
    case "experiment":
      return { screen: "experiments", path: [fromFile(opened.experiment)] };
    case "transcript":
      return opened.conversations.length === 1 && opened.warnings.length === 0 ? conversation(0) : undefined;
    case "project":
    case "packages":
      return undefined;
  }
}

export async function conversation(index: number): Promise<Destination> {
  return { screen: "playground", params: { run: await worker.askFiles((it) => it.openConversation(index)) } };
}

export async function everyConversation(): Promise<Destination> {
  await worker.askFiles((it) => it.openEveryConversation());
  return { screen: "runs" };
}
