// React Query's hooks, bound to the page's one client. A provider at the root would put the library in the first load.

import {
  QueryClient,
  useMutation as useMutationWith,
  useQuery as useQueryWith,
  type UseMutationOptions,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
} from "@tanstack/react-query";

export { keepPreviousData, type UseQueryResult } from "@tanstack/react-query";

// Most queries read the Worker, storage or a server on this machine, so being offline must not pause them.
const client = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});

// As a provider would, so that a query can ask to be fetched again when the window gains focus.
client.mount();

export function useQuery<Data>(options: UseQueryOptions<Data>): UseQueryResult<Data> {
  return useQueryWith(options, client);
}

export function useMutation<Data, Input = void>(
  options: UseMutationOptions<Data, Error, Input>,
): UseMutationResult<Data, Error, Input> {
  return useMutationWith(options, client);
}
