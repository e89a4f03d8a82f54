// A saved comparison can be larger than the heap allows to parse at once, so its rows are parsed one by one.

/** A row of 100,000 runs has 1.6 million marks, and 50 million characters if it is indented. */
const MAX_MARKS = 2_000_000;
const MAX_LENGTH = 80_000_000;

const [QUOTE, BACKSLASH, COMMA, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = [...'"\\,{}[]'].map(
  (mark) => mark.charCodeAt(0),
);

/** JSON that is parsed in one go. Its marks, the commas and opening brackets, bound the values in it. */
export interface Excerpt {
  text: string;
  marks: number;
  /** Added to a position in `text`, it gives the position in the whole. */
  offset: number;
}

export const isOversized = ({ text, marks }: Excerpt) => marks > MAX_MARKS || text.length > MAX_LENGTH;

/**
 * Yields each object in the list "rows" of a JSON object. The rest of the text grows in `frame`, with a 0 for
 * each row. It stops early if the frame or the row that it yielded last is oversized.
 */
export function* cutRows(slices: Iterable<string>, frame: Excerpt): Generator<Excerpt> {
  let current = frame;
  let depth = 0;
  let before = 0;
  let isInString = false;
  let isEscaped = false;
  let isInRows = false;
  let key = "";
  for (const slice of slices) {
    let from = 0;
    for (let at = 0; at < slice.length; at++) {
      const code = slice.charCodeAt(at);
      if (isEscaped) isEscaped = false;
      else if (isInString) {
        isEscaped = code === BACKSLASH;
        isInString = code !== QUOTE;
        if (depth === 1 && key.length < 8) key += slice[at];
      } else if (code === QUOTE) {
        isInString = true;
        key = '"';
      } else if (code === COMMA) current.marks++;
      else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        if (++depth === 2) isInRows = code === OPEN_LIST && key === '"rows"';
        if (depth === 3 && isInRows && code === OPEN_OBJECT) {
          frame.text += `${slice.slice(from, at)}0`;
          current = { text: "", marks: 0, offset: before + at };
          from = at;
        }
        current.marks++;
      } else if ((code === CLOSE_OBJECT || code === CLOSE_LIST) && --depth === 2 && current !== frame) {
        current.text += slice.slice(from, at + 1);
        from = at + 1;
        frame.offset += current.text.length - 1;
        yield current;
        current = frame;
      }
    }
    current.text += slice.slice(from);
    before += slice.length;
    if (isOversized(current)) break;
  }
  if (current !== frame) yield current;
}
