// A link's fragment. docs/page.md describes the format.
import { type Fields, fieldNames } from "./library";
import { deflate, fromBase64, inflate, toBase64 } from "./packing";

/** A link to a file on this device is of no use to anyone else. */
export const canLink = location.protocol.startsWith("http");

const linkByFields = new WeakMap<Fields, Promise<string>>();

/** Always packed, because gzip's checksum shows if a chat app cuts the link or adds text to it. */
export function linkTo(fields: Fields): Promise<string> {
  const pack = async (): Promise<string> => {
    const query = new URLSearchParams(
      fieldNames.flatMap((name) => (fields[name] ? [[name, fields[name]]] : [])),
    );
    return new URL(`#packed=${toBase64(await deflate(query.toString()))}`, location.href).href;
  };
  const link = linkByFields.get(fields) ?? pack();
  linkByFields.set(fields, link);
  return link;
}

function parseQuery(query: string): URLSearchParams {
  decodeURIComponent(query); // Throws where URLSearchParams would silently change the text.
  return new URLSearchParams(query);
}

export interface Link {
  fields: Fields;
  /** Whether any of it is plain text, in which damage does not show. */
  isPlain: boolean;
}

/** Rejects a fragment that is damaged, too large, or repeats a field. */
export async function readLink(fragment: string): Promise<Link> {
  const outer = parseQuery(fragment.slice(1));
  const packed = outer.get("packed");
  const inner =
    packed === null ? [] : parseQuery(new TextDecoder().decode(await inflate(fromBase64(packed))));
  const fields: Fields = {};
  for (const [key, value] of [...outer, ...inner]) {
    const name = fieldNames.find((each) => each === key);
    if (name && name in fields) throw new SyntaxError(`${name} is repeated`);
    if (name) fields[name] = value;
  }
  return { fields, isPlain: fieldNames.some((name) => outer.has(name)) };
}
