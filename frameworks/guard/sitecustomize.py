"""On PYTHONPATH, this ends the process before it looks up or connects to anything but 127.0.0.1.

It does not raise, since an SDK would catch that and try again unnoticed.
"""

import os
import sys


def guard(event, args):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    elif event in ("socket.connect", "socket.sendto"):
        host = args[1][0]
    else:
        return

    if host not in ("127.0.0.1", b"127.0.0.1"):
        print(f"The guard refused a connection to {host}.", file=sys.stderr, flush=True)
        os._exit(1)


sys.addaudithook(guard)
