// Answers the jobs of command/server.ts with the lab's runner. Its argument is the path of the student's file.
import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { serve } from "../../command/serve.ts";
import { noteRejection, type Platform, perform } from "./runner.ts";

const entry = process.argv[2] as string;

const platform: Platform = {
  clock() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  findModule(name, from = entry) {
    const require = createRequire(from);
    try {
      const path = require.resolve(name);
      return isBuiltin(path) || path.endsWith(".json")
        ? { exports: require(name) }
        : { path, source: readFileSync(path, "utf8") };
    } catch {
      return undefined;
    }
  },
};

process.on("unhandledRejection", noteRejection);
await serve((job, send) => perform(job, send, platform));
