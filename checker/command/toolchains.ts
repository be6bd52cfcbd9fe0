// The languages that the command runs.
import { extname } from "node:path";
import { c, cpp } from "../languages/c/toolchain.ts";
import { java } from "../languages/java/toolchain.ts";
import { javascript } from "../languages/javascript/toolchain.ts";
import { python } from "../languages/python/toolchain.ts";
import type { Toolchain } from "./toolchain.ts";

const TOOLCHAINS = [java, c, cpp, python, javascript];

export const EXTENSIONS = TOOLCHAINS.flatMap(({ extensions }) => extensions);

export const toolchainOf = (path: string): Toolchain | undefined =>
  TOOLCHAINS.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
