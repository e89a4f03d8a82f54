const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** XML cannot hold these even as entities. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Makes any text safe as the content or a quoted attribute of an SVG or HTML element. */
export function escapeMarkup(text: string | number): string {
  return String(text)
    .replace(/[&<>"']/g, (character) => ENTITIES[character])
    .replace(FORBIDDEN, "\ufffd");
}

export type Attributes = Record<string, string | number | undefined>;

/** One element. Attribute values are escaped; `content` is markup, so escape any text in it. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? "" : ` ${key}="${escapeMarkup(value)}"`))
    .join("");
  return content === undefined ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}

/** A whole page. `title` is text, and `body` is markup. */
export const htmlPage = (title: string, style: string, body: string) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>${style}</style>
</head>
<body>
${body}
</body>
</html>
`;
