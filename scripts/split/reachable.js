// A walk through a graph.

/**
 * @template Node
 * @param {Iterable<Node>} from
 * @param {(node: Node) => Iterable<Node>} next
 */
export function reachable(from, next) {
  const found = new Set(from);
  // A set visits what is added to it on the way.
  for (const node of found) {
    for (const other of next(node)) found.add(other);
  }
  return found;
}
