// The Python that runs a program, in the lab and in `knightwalk check`.
import { CUT, LIMITS } from "../../judge/protocol.ts";
import instrument from "./instrument.py" with { type: "text" };
import outline from "./outline.py" with { type: "text" };
import recorder from "./recorder.py" with { type: "text" };
import runner from "./runner.py" with { type: "text" };
import surroundings from "./surroundings.py" with { type: "text" };

/** By file name. The prefix keeps them apart from a student's own modules. */
export const PYTHON_MODULES: Record<string, string> = {
  "lab_instrument.py": instrument,
  "lab_outline.py": outline,
  "lab_recorder.py": recorder,
  "lab_runner.py": runner,
  "lab_surroundings.py": surroundings,
};

export const PYTHON_LIMITS = JSON.stringify({ ...LIMITS, cut: CUT });
