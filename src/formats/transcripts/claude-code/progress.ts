// Some versions of Claude Code report a sub-agent's messages inside the main agent's lines of progress.

import { asObject, asText, isObject, type JsonObject } from "../../../core/json";

/** Adds each such message as a line of its sub-agent, unless the log has that agent's own lines too. */
export function withReportedLines(lines: JsonObject[]): JsonObject[] {
  const logged = new Set(
    lines.filter(({ isSidechain, message }) => isSidechain && message).map(({ agentId }) => agentId),
  );

  return lines.flatMap((line) => {
    const { agentId, message } = asObject(line.data);
    const isNews = line.type === "progress" && isObject(message) && !(agentId && logged.has(agentId));

    return isNews ? [line, reportedLine(line, message)] : [line];
  });
}

function reportedLine({ uuid, data, parentToolUseID, timestamp = null }: JsonObject, reported: JsonObject): JsonObject {
  const { type = null, message = null } = reported.role ? { type: reported.role, message: reported } : reported;

  return {
    type,
    message,
    timestamp: reported.timestamp ?? timestamp,
    uuid: uuid ? `${asText(uuid)} reported` : null,
    parent_tool_use_id: parentToolUseID ?? asObject(data).agentId ?? "progress",
  };
}
