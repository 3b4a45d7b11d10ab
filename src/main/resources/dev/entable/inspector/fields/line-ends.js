// A textarea turns every CRLF and CR into LF, which must not reach the world as an edit.

const LINE_END = /\r\n?|\n/g;

/** What a textarea that was given `original` holds now, with the line ends of `original`. New lines take its first. */
export function withLineEnds(original, edited) {
  if (!original.includes('\r')) return edited;
  const ends = original.match(LINE_END);
  const before = original.replace(LINE_END, '\n');
  let tail = 0;
  while (tail < before.length && before.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  const countBreaks = (text) => text.split('\n').length - 1;
  // The breaks of an unchanged ending are matched from the back, and the others from the front.
  const [total, trailing] = [countBreaks(edited), countBreaks(before.slice(before.length - tail))];
  const endOf = (index) => {
    if (index >= total - trailing) return ends.at(index - total);
    return index < ends.length - trailing ? ends[index] : ends[0];
  };
  let seen = 0;
  return edited.replaceAll('\n', () => endOf(seen++));
}
