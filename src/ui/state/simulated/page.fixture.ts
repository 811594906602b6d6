// The page without its components: what a simulated tab loads.

import { followAddress } from "../follow";
import { askBeforeLosingWork } from "../leaving";

export * from "../../app/router";
export * from "../../connections/keys";
export * from "../../connections/saved";
export * from "../address";
export * from "../commands";
export * from "../draft";
export * from "../failure";
export * from "../follow";
export * from "../library";
export * from "../preferences";
export * from "../replay";
export * from "../run";
export * from "../run-model";
export * from "../unfinished";
export * from "../worker";

askBeforeLosingWork();
followAddress();
