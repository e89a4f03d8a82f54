import { isIP } from "node:net";
import { NQueensError } from "../../base/support/errors.ts";

const DEFAULT_URL = "redis://127.0.0.1:6379";

export interface Address {
  /** How messages name the server: without the user or the password. */
  label: string;
  options: {
    host: string;
    port: number;
    db: number;
    username?: string;
    password?: string;
    tls?: { servername?: string };
  };
}

/** Never quotes the URL: when it is malformed, there is no telling which part is the password. */
function refuse(why: string): never {
  const form = "redis://[user:password@]host[:port][/database], or rediss:// for TLS";
  throw new NQueensError("invalid-argument", `The Redis URL ${why}. Its form is ${form}.`);
}

function decode(credential: string): string | undefined {
  try {
    return decodeURIComponent(credential) || undefined;
  } catch {
    return refuse("has a stray % in its user or password; write it as %25");
  }
}

/** Reads the given URL, or else NQUEENS_REDIS_URL, or else the default. */
export function parseAddress(text = process.env.NQUEENS_REDIS_URL || DEFAULT_URL): Address {
  if (typeof text !== "string" || !/^\s*rediss?:\/\//i.test(text)) refuse("has no redis:// at its start");
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || url.search || url.hash || !/^\/?\d{0,9}$/.test(url.pathname)) {
    refuse("cannot be read (in a password, write / as %2F, ? as %3F and # as %23)");
  }
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = Number(url.port || 6379);
  const db = Number(url.pathname.slice(1));
  const tls = url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined;
  return {
    label: `${url.protocol}//${url.hostname}:${port}${db ? `/${db}` : ""}`,
    options: { host, port, db, tls, username: decode(url.username), password: decode(url.password) },
  };
}
