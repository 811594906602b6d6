// A server's address may carry credentials, as `user:password@` or in its query. They are sent, and never recorded.

/** Servers call their key all sorts of things, so every other parameter is taken for one. */
const PUBLIC_PARAMETER = /^api-version=/;
const KEY_PARAMETER = /^[^=]*(key|token|secret|sig|auth|password)/i;

/** The second form is a password with a slash or the like in it, which makes the address invalid. */
const LOGIN = /^(\w+:\/\/|(?!\w+:\/\/))(?:[^/?#]*|[^/?#:[]*:(?!\d*[/?#]).*)@/;

/** What may be stored and shown. It takes any text, since a mistyped address may hold a key too. */
export function publicAddress(address: string): string {
  const [, path = "", query = ""] = /^([^?#]*)\??([^#]*)/.exec(address.replace(LOGIN, "$1")) ?? [];
  const kept = query.split("&").filter((parameter) => PUBLIC_PARAMETER.test(parameter));

  return kept.length > 0 ? `${path}?${kept.join("&")}` : path;
}

/** The rest of the query, less what is named like a key. It may choose a deployment, and may yet be a secret. */
export function routingOf(address: string): string[] {
  const [, query = ""] = /\?([^#]*)/.exec(address) ?? [];
  return query.split("&").filter((each) => each && !PUBLIC_PARAMETER.test(each) && !KEY_PARAMETER.test(each));
}

/** A path such as "/models" goes before the query. */
export function endpointOf(address: string, path: string): string {
  return address.replace(/\/?(?=[?#]|$)/, path);
}
