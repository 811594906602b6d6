// A file's text. The Worker decodes what is not UTF-8, since the detector is several times the size of the page.

import type { FileContent } from "../../core/files";
import type { Decoded } from "../../workspace/decode";
import { useQuery } from "../state/queries";
import { worker } from "../state/worker";

interface Reading {
  /** Left out for a binary file. */
  decoded?: Decoded;
  isPending: boolean;
  error: Error | null;
}

export function useDecoded(content: FileContent): Reading {
  const { data, isPending, error } = useQuery({
    queryKey: ["decoded", typeof content === "string" ? null : content],
    queryFn: async () => ({ decoded: await worker.askFiles((it) => it.decodeFile(content)) }),
    enabled: typeof content !== "string",
    staleTime: Infinity,
  });

  return typeof content === "string"
    ? { decoded: { text: content }, isPending: false, error: null }
    : { decoded: data?.decoded, isPending, error };
}
