// Sorts a recording's operations by the variable that they were done to.
import type { Operation, Trace } from "../protocol.ts";

export interface Variable {
  /** The name under which it was changed most. */
  name: string;
  operations: Operation[];
}

const CHANGES = new Set(["add", "take", "set"]);
const isChange = ({ kind }: Operation): boolean => CHANGES.has(kind);

function commonestName(operations: Operation[]): string {
  const counts = new Map<string, number>();
  for (const { name } of operations.filter(isChange)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] ?? "";
}

/** One container may go by several names, and one name may hold many containers, as with a list for each layer. */
export function variablesOf({ operations }: Trace): Variable[] {
  const parents = new Map<string | number, string | number>();
  const rootOf = (member: string | number): string | number => {
    const parent = parents.get(member);
    return parent === undefined ? member : rootOf(parent);
  };
  for (const { name, container } of operations) {
    const [one, other] = [rootOf(name), rootOf(container)];
    if (one !== other) parents.set(other, one);
  }
  const groups = new Map<string | number, Operation[]>();
  for (const operation of operations) {
    const root = rootOf(operation.name);
    (groups.get(root) ?? groups.set(root, []).get(root))?.push(operation);
  }
  return [...groups.values()]
    .filter((group) => group.some(isChange))
    .map((group) => ({ name: commonestName(group), operations: group }));
}

/** Whether these keys are those of a loop over a board, which a knight's jumps never are. */
function isSweep(keys: number[][]): boolean {
  const follows = (one: number[] = [], other: number[] = []): boolean =>
    one.length === other.length && one.reduce((sum, part, at) => sum + Math.abs(part - (other[at] ?? 0)), 0) === 1;
  return follows(keys[0], keys[1]) && (keys[0]?.length !== 1 || follows(keys[1], keys[2]));
}

/** The operations that mark or unmark a square: not those that build the board or fill it with "empty". */
export function marksOf(all: Operation[], { containers }: Trace): Operation[] {
  const isGrid = all.some(({ kind, key }) => kind === "set" && key.length > 1);
  const operations = isGrid ? all.filter(({ kind, key }) => kind !== "set" || key.length > 1) : all;
  const stores = operations.filter(({ kind }) => kind === "set");
  const first = operations[0]?.container;
  const isInitial = ({ kind, container }: Operation): boolean => kind === "had" && container === first;
  if (!stores.length) return operations.filter((operation) => isChange(operation) || isInitial(operation));
  const filler = stores[0]?.now;
  const swept = isSweep(stores.slice(0, 3).map((store) => store.key));
  const opening = swept ? stores.find((store) => store.now !== filler) : stores[0];
  if (!opening) return [];
  const isMap = containers[first ?? 0]?.isOrdered === false;
  const marks = operations.slice(operations.indexOf(opening)).filter(({ kind }) => kind === "set" || kind === "take");
  const keys = isMap && !swept ? operations.filter(isInitial) : [];
  return keys.length === 1 ? [...keys, ...marks] : marks;
}
