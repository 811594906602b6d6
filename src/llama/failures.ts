// Turns what llama.cpp says when it fails into a problem that names the fix.

import { problemOf, type Problem } from "../core/problem";
import { cutMiddle } from "../core/shorten";
import { problem } from "./problems";

const OVERFLOW = /\((\d+) tokens\) exceeds the available context size \((\d+) tokens\)/;
const MEMORY = /failed to allocate|bad_alloc|out of memory|cannot allocate|insufficient memory|\bOOM\b/i;
const CUT = /not within the file bounds|failed to read|unexpectedly reached end of file/i;
const GPU = /webgpu|gpudevice|device (was )?lost/i;

const LONGEST_REASON = 300;

export function explainFailure(error: unknown, name: string, stage: "loading" | "answering"): Problem {
  const cause = problemOf(error);
  if (cause.code !== "unexpected") return cause;

  const said = cause.message;
  const reason = cutMiddle(said.trim().split("\n")[0] ?? "", LONGEST_REASON);
  const [, tokens, window] = OVERFLOW.exec(said) ?? [];

  if (tokens && window) return problem("model_overflow_in_browser", { tokens, window });
  if (GPU.test(said)) return problem("model_gpu_failed", { reason });
  if (MEMORY.test(said)) return problem("model_out_of_memory", { name });
  if (stage === "answering") return problem("model_llama_failed", { reason });

  return CUT.test(said) ? problem("model_file_cut", { name }) : problem("model_file_unknown", { name, reason });
}
