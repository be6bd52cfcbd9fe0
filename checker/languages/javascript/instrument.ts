// Rewrites a program so that it can be stopped and, if asked, recorded. Every line keeps its number.
import type { AnyNode, ExportNamedDeclaration, Function as FunctionNode, ImportDeclaration, Node } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { bindingsOf, calleeName, lineOf, ownCalls, parseProgram } from "./outline.ts";
import { METHODS } from "./recorder.ts";
import { MAIN_PATH } from "./surroundings.ts";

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
    const value = specifier.type === "ImportDefaultSpecifier" ? `${module}.default??${module}` : module + member;
    return `const ${specifier.local.name}=${value};`;
  });
  return bindings.join("") || `${module};`;
}

/** Getters, since a module may change what it has exported. */
function exportsFor(node: ExportNamedDeclaration): string {
  const from = node.source ? `require(${node.source.raw}).` : "";
  const getters = [
    ...bindingsOf(node).map(({ name }) => (name ? `get ${name}(){return ${name}},` : "")),
    ...node.specifiers.map(
      ({ local, exported }) => `get ${calleeName(exported)}(){return ${from}${calleeName(local)}},`,
    ),
  ];
  return `Object.defineProperties(module.exports,Object.getOwnPropertyDescriptors({${getters.join("")}}));`;
}

class Rewriter {
  readonly text: MagicString;

  constructor(
    readonly source: string,
    readonly isImported = false,
  ) {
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
    if (node.type === "ExportAllDeclaration")
      this.replace(node.start, node.end, `Object.assign(module.exports,require(${node.source.raw}));`);
    if (node.type === "ExportNamedDeclaration")
      this.replace(node.start, node.declaration?.start ?? node.end, exportsFor(node));
    if (node.type !== "ExportDefaultDeclaration") return;
    const { declaration } = node;
    const name = "id" in declaration && declaration.id?.name;
    this.replace(node.start, declaration.start, name ? "" : "module.exports.default=");
    this.text.appendRight(node.end, name ? `;module.exports.default=${name};` : ";");
  }

  guard(node: AnyNode, ancestors: AnyNode[]): void {
    // A line is always one of the entry's, so an imported file leaves it as it is.
    const line = this.isImported ? `${GUARD}.line` : lineOf(node);
    const weigh = (how: string): void => {
      if (!isFragile(ancestors)) this.wrap(node, ` ${GUARD}.${how}(`, `,${line})`);
    };
    // `queue = queue.slice(1)` drops as much as it makes.
    const parent = ancestors.at(-2);
    const replaces = parent?.type === "AssignmentExpression" && !("computed" in parent.left && parent.left.computed);
    const copy = replaces ? "replaced" : "made";
    if (LOOPS.test(node.type) && "body" in node) this.wrap(node.body as Node, `{${GUARD}.tick(${line});`, "}");
    else if (node.type === "MetaProperty" && node.meta.name === "import")
      this.text.update(
        node.start,
        node.end,
        `({url:"file://${this.isImported ? "/module.js" : MAIN_PATH}",main:require.main===module})`,
      );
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
  return rewritten(new Rewriter(kept.text.toString()), isRecorded);
}

/** For a file that the program imports. */
export const instrumentImported = (source: string): string => rewritten(new Rewriter(source, true), false);

function rewritten(rewriter: Rewriter, isRecorded: boolean): string {
  const program = parseProgram(rewriter.source);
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
