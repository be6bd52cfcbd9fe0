// Rewrites a program so that it can be stopped and, if asked, recorded. Every line keeps its number.
import type { AnyNode, Function as FunctionNode, ImportDeclaration, Node } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { calleeName, lineOf, ownCalls, parseProgram } from "./outline.ts";
import { METHODS } from "./recorder.ts";

/** The names under which the rewritten program reaches guard.ts and recorder.ts. */
export const [GUARD, RECORDER] = ["$guard", "$recorder"];

const MAKING = new Set(["Array", "fill", "from", "repeat", "padEnd", "padStart"]);
const COPYING = new Set(["concat", "slice", "map", "flat", "flatMap", "split", "join"]);
const GROWING = new Set(["push", "unshift"]);
const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** Wrapping a part of `a?.b[c]` or of `new a[b]()` would change what it means. */
const isFragile = (ancestors: AnyNode[]): boolean =>
  ancestors.some(
    (node, index) =>
      node.type === "ChainExpression" || (node.type === "NewExpression" && node.callee === ancestors[index + 1]),
  );

function requireFor({ source, specifiers }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const member = specifier.type === "ImportSpecifier" ? `.${calleeName(specifier.imported)}` : "";
    return `const ${specifier.local.name}=${module}${member};`;
  });
  return bindings.join("") || `${module};`;
}

class Rewriter {
  readonly text: MagicString;

  constructor(readonly source: string) {
    this.text = new MagicString(source);
  }

  /** Children are visited first, so a later wrap goes around the earlier ones. */
  wrap({ start, end }: Node, before: string, after: string): void {
    this.text.prependRight(start, before).appendLeft(end, after);
  }

  surround({ body }: FunctionNode, before: string, after = ""): void {
    if (body.type !== "BlockStatement") return;
    const directive = body.body.findLast((statement) => "directive" in statement);
    this.text.appendLeft(directive?.end ?? body.start + 1, `;${before}`).prependRight(body.end - 1, after);
  }

  /** Replaces a stretch of the source, and keeps its line breaks. */
  replace(start: number, end: number, text: string): void {
    this.text.update(start, end, `;${text}${this.source.slice(start, end).replace(/[^\n]/g, "")}`);
  }

  /** The program runs as the body of a function, so its imports and exports become those of CommonJS. */
  toScript(node: AnyNode): void {
    if (node.type === "ImportDeclaration") this.replace(node.start, node.end, requireFor(node));
    if (node.type !== "ExportNamedDeclaration" && node.type !== "ExportDefaultDeclaration") return;
    const { declaration } = node;
    const isAnonymous =
      node.type === "ExportDefaultDeclaration" && !(declaration && "id" in declaration && declaration.id);
    this.replace(node.start, declaration?.start ?? node.end, isAnonymous ? "module.exports=" : "");
    if (isAnonymous) this.text.appendRight(node.end, ";");
  }

  guard(node: AnyNode, ancestors: AnyNode[]): void {
    const line = lineOf(node);
    const weigh = (how: string): void => {
      if (!isFragile(ancestors)) this.wrap(node, ` ${GUARD}.${how}(`, `,${line})`);
    };
    // `queue = queue.slice(1)` drops as much as it makes.
    const parent = ancestors.at(-2);
    const replaces = parent?.type === "AssignmentExpression" && !("computed" in parent.left && parent.left.computed);
    const copy = replaces ? "replaced" : "made";
    if (LOOPS.test(node.type) && "body" in node) this.wrap(node.body as Node, `{${GUARD}.tick(${line});`, "}");
    else if ("params" in node) this.surround(node, `${GUARD}.tick(${line});`);
    else if (node.type === "NewExpression" && calleeName(node.callee).endsWith("Array")) weigh("made");
    else if (node.type === "ArrayExpression" && node.elements.some((part) => part?.type === "SpreadElement"))
      weigh(copy);
    else if (node.type === "CallExpression") {
      const name = calleeName(node.callee);
      if (MAKING.has(name)) weigh("made");
      else if (COPYING.has(name)) weigh(copy);
      else if (GROWING.has(name)) weigh("grown");
    }
  }

  watch(hook: string, container: AnyNode, line: number, more = ""): void {
    if (container.type === "Super") return;
    const label = JSON.stringify(this.source.slice(container.start, container.end).slice(0, 40));
    this.wrap(container, ` ${RECORDER}.${hook}((`, `),${label},${line}${more})`);
  }

  record(node: AnyNode, ancestors: AnyNode[]): void {
    const [parent, line] = [ancestors.at(-2), lineOf(node)];
    if ("params" in node && !node.async && !node.generator) {
      this.surround(node, `${RECORDER}.enter();try{`, `}finally{${RECORDER}.leave()}`);
    } else if (isFragile(ancestors)) return;
    else if (node.type === "ForOfStatement") this.watch("each", node.right, line);
    else if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
      if (METHODS.has(calleeName(node.callee))) this.watch("method", node.callee.object, line);
    } else if (node.type === "MemberExpression" && node.computed) {
      // `a[i][j]` is watched once, as a whole. A method keeps its own `this`.
      if (parent?.type === "MemberExpression" && parent.computed && parent.object === node) return;
      if (parent && (("callee" in parent && parent.callee === node) || "tag" in parent)) return;
      let [root, depth] = [node.object as AnyNode, 1];
      for (; root.type === "MemberExpression" && root.computed; depth++) root = root.object;
      this.watch("at", root, line, `,${depth}`);
    }
  }
}

/** With `nameUnderTest`, the program's own top-level calls to that function are left out. */
export function instrument(whole: string, isRecorded: boolean, nameUnderTest?: string): string {
  const kept = new Rewriter(whole);
  for (const { start, end } of nameUnderTest ? ownCalls(parseProgram(whole), nameUnderTest) : [])
    kept.replace(start, end, "");
  const source = kept.text.toString();
  const rewriter = new Rewriter(source);
  const program = parseProgram(source);
  for (const statement of program.body) rewriter.toScript(statement);
  const seen = new Set<Node>();
  fullAncestor(program, (node, _state, ancestors) => {
    if (seen.has(node)) return;
    seen.add(node);
    if (isRecorded) rewriter.record(node as AnyNode, ancestors as AnyNode[]);
    rewriter.guard(node as AnyNode, ancestors as AnyNode[]);
  });
  return rewriter.text.toString();
}
