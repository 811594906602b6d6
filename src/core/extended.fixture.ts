// Options that leave a test, or a suite, to `npm run test:extended`.

/** For one that waits out a real time limit, or pushes a size limit. */
export const EXTENDED = { tags: ["extended"] };

/** For a check that is repeated over many inputs. `npm test` keeps those that stand for the rest. */
export const extendedUnless = (isRepresentative) => (isRepresentative ? {} : EXTENDED);
