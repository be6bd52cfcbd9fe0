// Fetches Python's runtime for the sandbox, which can fetch nothing itself.
import type { Files } from "../../judge/protocol.ts";

interface Download {
  files: Promise<Files>;
  onProgress(fraction: number): void;
}

const downloads = new Map<string, Download>();

async function fetchAll(folder: string, onProgress: (fraction: number) => void): Promise<Files> {
  const total = Object.values(RUNTIME_SIZES).reduce((sum, size) => sum + size);
  let received = 0;
  const fetchOne = async (name: string): Promise<[string, ArrayBuffer]> => {
    const response = await fetch(new URL(name, folder));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, controller) {
        received += chunk.length;
        onProgress(Math.min(1, received / total));
        controller.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(Object.keys(RUNTIME_SIZES).map(fetchOne)));
}

/** The runtime's files. They are fetched once for all the labs on a page, and again only after a failure. */
export async function fetchRuntime(folder: string, onProgress: (fraction: number) => void): Promise<Files> {
  if (folder.startsWith("file:"))
    throw new Error(
      "Python cannot load here: a browser does not let a page opened from a file (file://) read Python's runtime. Put the site on a web server, or choose JavaScript, which works here.",
    );
  const download: Download = downloads.get(folder) ?? {
    files: fetchAll(folder, (fraction) => download.onProgress(fraction)),
    onProgress,
  };
  downloads.set(folder, Object.assign(download, { onProgress }));
  try {
    return await download.files;
  } catch (cause) {
    downloads.delete(folder);
    const advice =
      origin === "null"
        ? "This page is in a sandboxed frame, which may fetch it only with allow-same-origin, or from a server that allows it by CORS."
        : "Check the connection and run again.";
    throw new Error(
      `Python's runtime could not be fetched from ${folder} (${(cause as Error).message}). ${advice} JavaScript needs no download.`,
    );
  }
}
