// Runs one command in this process. Test files share their modules, so this mocks none.

import { Command } from "commander";
import { vi } from "vitest";

export const jsonFrom = async (...args) => JSON.parse(await printedBy(...args, "--json"));

export async function printedBy(addCommand, ...args) {
  const program = new Command();
  const { exitCode } = process;
  const output = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const remarks = vi.spyOn(process.stderr, "write").mockReturnValue(true);

  try {
    addCommand(program);
    await program.parseAsync(args, { from: "user" });
    return output.mock.calls.map(([text]) => text).join("");
  } finally {
    output.mockRestore();
    remarks.mockRestore();
    process.exitCode = exitCode;
  }
}
