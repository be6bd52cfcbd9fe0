declare module "*.py" {
  const text: string;
  export default text;
}

/** Each language's worker as one script. The build fills it in. */
declare const WORKER_SCRIPTS: Record<"python" | "javascript", string>;

/** The size in bytes of each file of Python's runtime. The build fills it in. */
declare const RUNTIME_SIZES: Record<string, number>;
