// Links to lab.html. They are stored by users, so version 1 must open in every later release.
// #v=1&language=python&exercise=path&code=…, where the code is UTF-8 in unpadded base64url.

const VERSION = "1";
export const SETTINGS = ["language", "exercise", "notation", "theme", "call", "layout", "size", "points"] as const;

export interface Link {
  settings: Partial<Record<(typeof SETTINGS)[number], string>>;
  code?: string;
}

export function toFragment({ settings, code }: Link): string {
  if (code === undefined) return `#${new URLSearchParams(settings)}`;
  const bytes = Array.from(new TextEncoder().encode(code), (byte) => String.fromCharCode(byte)).join("");
  const encoded = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The length shows whether a mail program or a chat has cut the link short.
  return `#${new URLSearchParams({ v: VERSION, ...settings, bytes: `${bytes.length}`, code: encoded })}`;
}

function decode(encoded: string, length: string | null): string {
  try {
    const bytes = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
    if (length !== null && bytes.length !== Number(length)) throw new RangeError();
    return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    throw new Error("The program in this link is damaged or cut short. Ask for the whole link again.");
  }
}

/** It throws if the link's program cannot be read. */
export function fromFragment(fragment: string): Link {
  // A link that has been through an HTML editor may have had its ampersands escaped once too often.
  const given = new URLSearchParams(fragment.slice(1).replaceAll("&amp;", "&"));
  const [version, code] = [given.get("v") ?? VERSION, given.get("code")];
  if (version !== VERSION)
    throw new Error(`This link is of version ${version.slice(0, 20)}, and this lab reads version ${VERSION}.`);
  const settings = Object.fromEntries(SETTINGS.flatMap((name) => (given.has(name) ? [[name, given.get(name)]] : [])));
  return code === null ? { settings } : { settings, code: decode(code, given.get("bytes")) };
}
