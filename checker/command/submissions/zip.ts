// Unpacks a zip, within limits.
import { isUtf8 } from "node:buffer";
import { createWriteStream, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Entry, getFileNameLowLevel, openPromise } from "yauzl";
import { figure } from "../../../www/teaching/words.ts";

/** What systems and tools leave among anybody's files. */
export const LITTER = /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini|__pycache__|node_modules|site-packages|CMakeFiles)$/;

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** Counts what the zips of one class or one student unpack to, and throws once there are too many. */
export class Allowance {
  #files = 0;
  #bytes = 0;

  constructor(
    readonly mostFiles: number,
    readonly mostMegabytes: number,
  ) {}

  spend(bytes: number): void {
    this.#bytes += bytes;
    if (++this.#files > this.mostFiles) throw new Error(`it holds more than ${figure(this.mostFiles)} files`);
    if (this.#bytes > this.mostMegabytes * 1e6) throw new Error(`it holds more than ${figure(this.mostMegabytes)} MB`);
  }
}

/** A Mac writes names in UTF-8 without the flag that says so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString().replaceAll("\\", "/");
  return getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

/** Makes only plain files and folders, all inside `folder`. The library stops a file that outgrows its stated size. */
export async function unzip(path: string, folder: string, allowance: Allowance): Promise<void> {
  const zip = await openPromise(path, { decodeStrings: false });
  mkdirSync(folder, { recursive: true });
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const parts = name.split("/").filter((part) => part !== ".");
    // A name that begins with a dot is litter, so ".." never leads out of the folder.
    if (parts.some((part) => LITTER.test(part))) continue;
    allowance.spend(entry.uncompressedSize);
    const [target, isFolder] = [join(folder, ...parts), name.endsWith("/")];
    mkdirSync(isFolder ? target : dirname(target), { recursive: true });
    if (!isFolder) await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target));
  }
}
