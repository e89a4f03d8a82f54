import { counted } from "nqueens/text";
import { useMemo } from "preact/hooks";
import { useSize } from "../controls/hooks.ts";
import type { Moment } from "./recording.ts";
import { type DrawnNode, layOut, timedTree } from "./search-tree.ts";

const MAX_RADIUS = 14;
/** A smaller node has no room for its label. */
const LABELLED_RADIUS = 7;
const PIXELS_PER_LEAF = 40;
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

const classOf = ({ node, isOpen }: DrawnNode) =>
  node.solutions > 0 && (!isOpen || node.size === 1) ? "fruitful" : isOpen ? "open" : "dead";

export function TreeFigure({ recording, step }: Moment) {
  const [ref, width, height] = useSize<HTMLDivElement>();
  const root = useMemo(() => timedTree(recording), [recording]);
  const { nodes, width: leaves } = layOut(root, step, width / PIXELS_PER_LEAF);
  const across = Math.min(width / leaves, 1.6 * PIXELS_PER_LEAF);
  const down = Math.min((height - 2 * MAX_RADIUS - 4) / recording.n, 64);
  const radius = Math.max(1.5, Math.min(MAX_RADIUS, 0.42 * across, 0.36 * down));
  const xOf = ({ x }: DrawnNode) => width / 2 + (x - (leaves - 1) / 2) * across;
  const yOf = ({ depth }: DrawnNode) => MAX_RADIUS + depth * down;
  const folded = nodes.filter(({ isFolded }) => isFolded);
  const placements = folded.reduce((sum, { node }) => sum + node.size - 1, nodes.length - 1);

  const edge = (parent: DrawnNode, child: DrawnNode) => {
    const middle = (yOf(parent) + yOf(child)) / 2;
    const path = `M${xOf(parent)} ${yOf(parent)}V${middle}H${xOf(child)}V${yOf(child)}`;
    return <path key={child.node.opened} class={`edge ${classOf(child)}`} d={path} />;
  };

  const shape = (drawn: DrawnNode) => {
    const { square, size, opened } = drawn.node;
    const hasLabel = radius >= LABELLED_RADIUS;
    return (
      <g key={opened} class={`node ${classOf(drawn)}`} transform={`translate(${xOf(drawn)} ${yOf(drawn)})`}>
        {drawn.isFolded && <path class="fold" d={`M0 0l${1.1 * radius} ${2.6 * radius}h${-2.2 * radius}z`} />}
        {drawn.isFolded && hasLabel && (
          <text class="size" y={3.3 * radius} font-size={0.9 * radius}>
            {SHORT.format(size - 1)}
          </text>
        )}
        <circle r={square ? radius : radius / 2} />
        {square && hasLabel && <text font-size={1.1 * radius}>{square[1] + 1}</text>}
      </g>
    );
  };

  const label = `The search tree so far: ${counted(placements, "placement")}, with ${counted(folded.length, "finished subtree")} folded.`;
  return (
    <figure class="figure">
      <div ref={ref}>
        <svg class="tree" width={width} height={height} role="img" aria-label={label}>
          {nodes.flatMap((parent) => parent.children.map((child) => edge(parent, child)))}
          {nodes.map(shape)}
        </svg>
      </div>
      <figcaption>Each node is a queen, by her column. Triangles fold away finished nodes.</figcaption>
    </figure>
  );
}
