// Installs the packages, Python programs and browsers that the host tests use.
import { ensurePackages } from "../../scripts/toolchain.js";
import "./drivers.js";
import { ensurePython } from "./python.js";
import { here } from "./support.js";

ensurePackages(here);
ensurePython();
