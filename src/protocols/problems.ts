// What can be wrong with the choice of a protocol.

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  protocol_unknown: 'There is no API named "{api}". The known ones are: {known}.',
});
