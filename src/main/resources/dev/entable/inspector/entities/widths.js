// Columns grow to fit their text and never shrink, so that moving values do not make them jitter.

const CELL_PADDING = 26;
const ARROW = 12;
const WIDEST = 340;
const NARROWEST_LAST = 130;
const ruler = document.createElement('canvas').getContext('2d');

/** The last column takes what is left. */
export function widenColumns({ tHead, tBodies: [body], style }) {
  const headings = [...(tHead.rows[0]?.cells ?? [])].slice(0, -1);
  const widths = headings.map((heading, column) => {
    const cells = [...body.rows].map((row) => row.cells[column]);
    const title = widest([...heading.querySelectorAll('small, span')], heading) + (heading.ariaSort ? ARROW : 0);
    const text = Math.max(title, widest(cells, cells[0] ?? heading));
    return Math.max(parseFloat(heading.style.width) || 0, Math.min(WIDEST, Math.ceil(text) + CELL_PADDING));
  });
  headings.forEach((heading, column) => (heading.style.width = `${widths[column]}px`));
  style.minWidth = `${widths.reduce((sum, width) => sum + width, NARROWEST_LAST)}px`;
}

function widest(nodes, styled) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(styled);
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  return Math.max(0, ...nodes.map(({ textContent }) => ruler.measureText(textContent).width));
}
