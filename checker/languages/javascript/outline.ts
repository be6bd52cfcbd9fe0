// What a program defines, and which of its top-level statements merely try those definitions out.
import { type AnyNode, type Function as FunctionNode, type Node, type Program, parse } from "acorn";
import { full } from "acorn-walk";
import type { Definition } from "../../judge/protocol.ts";

/** The name by which a function is called if it has none but is the module's export. */
export const DEFAULT_EXPORT = "default";
const ANY_NUMBER = 8;

export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;

/** A program copied from a web page may come with its script tags, and one for Node with its `#!` line. */
export const withoutTags = (source: string): string => source.replace(/^[ \t]*<\/?script\b[^>\n]*>|^#!.*/gim, "");

export const parseProgram = (source: string): Program =>
  parse(source, {
    ecmaVersion: "latest",
    locations: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  });

export function calleeName(callee: AnyNode): string {
  const named = callee.type === "MemberExpression" && !callee.computed ? callee.property : callee;
  return named.type === "Identifier" ? named.name : "";
}

interface Binding {
  name: string;
  value: AnyNode;
}

/** The names that a top-level statement gives to values. */
export function bindingsOf(statement: AnyNode): Binding[] {
  const node = "declaration" in statement ? statement.declaration : statement;
  if (!node) return [];
  if (node.type === "VariableDeclaration")
    return node.declarations.flatMap(({ id, init }) => (init ? [{ name: calleeName(id), value: init }] : []));
  if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
    const name = calleeName(node.expression.left);
    return [{ name: name === "exports" ? DEFAULT_EXPORT : name, value: node.expression.right }];
  }
  const name = "id" in node && node.id ? calleeName(node.id) : statement === node ? "" : DEFAULT_EXPORT;
  return name ? [{ name, value: node }] : [];
}

function parametersOf({ params }: FunctionNode): Pick<Definition, "params" | "required"> {
  const names = params.flatMap((param) => {
    if (param.type === "RestElement") return Array<string>(ANY_NUMBER).fill("");
    return calleeName(param.type === "AssignmentPattern" ? param.left : param);
  });
  return { params: names, required: params.filter(({ type }) => !/Rest|Assignment/.test(type)).length };
}

function definitionsOf({ name, value }: Binding): Definition[] {
  if ("params" in value) return [{ name, line: lineOf(value), ...parametersOf(value) }];
  const isClass = value.type === "ClassDeclaration" || value.type === "ClassExpression";
  const members = isClass ? value.body.body : value.type === "ObjectExpression" ? value.properties : [];
  const methods = members.flatMap((member) =>
    "value" in member && member.value && "params" in member.value && calleeName(member.key)
      ? [{ member, name: calleeName(member.key), line: lineOf(member), ...parametersOf(member.value) }]
      : [],
  );
  const made = methods.find((method) => method.name === "constructor");
  return methods
    .filter((method) => method !== made)
    .map(({ member, ...method }) => ({
      ...method,
      class: name,
      ...("static" in member && !member.static && { constructorParams: made?.params.slice(0, made.required) ?? [] }),
    }));
}

export const definitions = ({ body }: Program): Definition[] =>
  body
    .flatMap(bindingsOf)
    .filter(({ name }) => name)
    .flatMap(definitionsOf);

function namesIn(node: Node): { called: string[]; used: string[] } {
  const [called, used]: [string[], string[]] = [[], []];
  full(node, (part) => {
    const inner = part as AnyNode;
    if ("callee" in inner) called.push(calleeName(inner.callee));
    if (inner.type === "Identifier") used.push(inner.name);
  });
  return { called, used };
}

/**
 * The top-level statements that lead to a call of `name`, read input or exit, and those that need them.
 * They might never end, and what they leave behind would spoil our first case.
 */
export function ownCalls({ body }: Program, name: string): Node[] {
  const statements = body.map((node) => {
    const bindings = bindingsOf(node);
    const defined = bindings.flatMap(definitionsOf).flatMap((definition) => [definition.name, definition.class ?? ""]);
    return { node, bindings, defined: defined.filter(Boolean), ...namesIn(node) };
  });
  const callers = new Set([name, "prompt", "readFileSync", "createInterface", "exit"]);
  for (let count = 0; count < callers.size; ) {
    count = callers.size;
    for (const { defined, called } of statements)
      if (called.some((callee) => callers.has(callee))) for (const caller of defined) callers.add(caller);
  }
  const missing = new Set<string>();
  const skipped: Node[] = [];
  for (const { node, bindings, defined, called, used } of statements) {
    if (defined.length || !(called.some((callee) => callers.has(callee)) || used.some((one) => missing.has(one))))
      continue;
    for (const binding of bindings) missing.add(binding.name);
    skipped.push(node);
  }
  return skipped;
}
