// Preloaded into Node, this ends the process before it connects to anything but 127.0.0.1.
// It does not throw, since a framework would catch that and carry on unnoticed.

import { writeSync } from "node:fs";
import { Socket } from "node:net";

const { connect } = Socket.prototype;

// `fetch`, `http`, `tls` and WebSockets all come through here, before a name is looked up.
Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const host = typeof first === "object" ? (first.path ?? first.host) : second;
  if (host === "127.0.0.1") return connect.apply(this, args);

  writeSync(process.stderr.fd, `The guard refused a connection to ${host}.\n`);
  process.exit(1);
};
