import { expect, test } from "vitest";
import { endpointOf, publicAddress } from "./server-address";

test.each([
  ["http://localhost:11434/v1/", "http://localhost:11434/v1/"],
  ["https://host/v1?key=abc", "https://host/v1"],
  ["https://host/v1?code=abc&api-version=2024-10-21&me@there#token=abc", "https://host/v1?api-version=2024-10-21"],
  ["https://me:p@ss@host:8443/v1", "https://host:8443/v1"],
  ["https://abc@[::1]:8443/v1", "https://[::1]:8443/v1"],
  ["https://host:8443/@team/v1", "https://host:8443/@team/v1"],
  ["https://me:pa/s?s@host/v1", "https://host/v1"],
  ["me:pass@host/v1?key=abc", "host/v1"],
])("%s is recorded as %s", (typed, recorded) => {
  expect(publicAddress(typed)).toBe(recorded);
});

test.each([
  ["http://host/v1", "http://host/v1/models"],
  ["http://host/v1/", "http://host/v1/models"],
  ["http://host/v1/?api-version=1", "http://host/v1/models?api-version=1"],
])("the models of %s are at %s", (address, endpoint) => {
  expect(endpointOf(address, "/models")).toBe(endpoint);
});
