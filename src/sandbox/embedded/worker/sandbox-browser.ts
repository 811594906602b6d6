// A sandbox worker's entry in a browser.

import type { Request } from "../protocol";
import { serve } from "./serve";

const receive = serve((reply) => self.postMessage(reply));
self.onmessage = (event: MessageEvent<Request>) => receive(event.data);
