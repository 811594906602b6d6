// The experiment that is being put together. It survives a reload.

import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Experiment } from "../../core/experiment";
import { remembered } from "../controls/storage";

export const usePlan = create<{ experiment?: Experiment }>()(persist(() => ({}), remembered("experiment")));
