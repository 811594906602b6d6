// Asks whether a server answers at all, with a request whose answer may not be read.
// An isolated page may make none, so this Worker alone is served with a looser embedder policy.

self.onmessage = ({ data: url }: MessageEvent<string>) =>
  fetch(url, { mode: "no-cors", credentials: "omit" }).then(
    () => self.postMessage(true),
    () => self.postMessage(false),
  );
