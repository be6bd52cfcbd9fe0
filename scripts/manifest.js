// The custom-elements manifest, made from the element's types and doc comments by the TypeScript compiler.
import { join } from "node:path";
import { root } from "./shell.js";

const MODULE = "dist/index.js";
const [CLASS, TAG] = ["KnightWalk", "knight-walk"];

const hyphenated = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function describeElement({ program, checker }, { NodeBuilderFlags, SignatureKind }) {
  const exported = (file, name) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(root, "www", file)));
    return checker.getMemberInModuleExports(module, name);
  };
  const propertiesOf = (symbol) => checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol));
  const written = (type) => ({ text: checker.typeToString(type, undefined, NodeBuilderFlags.NoTruncation) });
  const about = (symbol) => ({ name: symbol.name, description: symbol.getDocumentationComment(checker) });
  const typed = (symbol) => ({ ...about(symbol), type: written(checker.getTypeOfSymbol(symbol)) });

  const member = (symbol) => {
    const [call] = checker.getSignaturesOfType(checker.getTypeOfSymbol(symbol), SignatureKind.Call);
    if (!call) return { kind: "field", ...typed(symbol), readonly: checker.isReadonlySymbol(symbol) };
    const parameters = call.getParameters().map((parameter) => ({ name: parameter.name, type: typed(parameter).type }));
    return { kind: "method", ...about(symbol), parameters, return: { type: written(call.getReturnType()) } };
  };

  const element = exported("element/element.ts", CLASS);
  const tagged = (tag) =>
    element
      .getJsDocTags(checker)
      .filter(({ name }) => name === tag)
      .map(({ text }) => ({ ...text.match(/^(?<name>\S+) - (?<description>.*)/s).groups }));
  const reflected = propertiesOf(exported("element/properties.ts", "AttributeProperties")).map(typed);
  const isOwn = (symbol) => symbol.getParent() === element && !/#|Callback$/.test(symbol.name);
  return {
    kind: "class",
    ...about(element),
    customElement: true,
    tagName: TAG,
    attributes: reflected.map((field) => ({ ...field, name: hyphenated(field.name), fieldName: field.name })),
    members: [
      ...reflected.map((field) => ({ kind: "field", ...field, attribute: hyphenated(field.name), reflects: true })),
      ...propertiesOf(element).filter(isOwn).map(member),
    ],
    events: propertiesOf(exported("model/events.ts", "KnightWalkEvents")).map(typed),
    cssProperties: tagged("cssprop"),
    cssParts: tagged("csspart"),
  };
}

export async function manifest() {
  const typescript = await import("typescript/sync");
  const api = new typescript.API({ cwd: root });
  try {
    const [project] = api.createSnapshot({ openProjects: [join(root, "tsconfig.json")] }).getProjects();
    const declaration = { name: CLASS, module: MODULE };
    const exports = [
      { kind: "js", name: CLASS, declaration },
      { kind: "custom-element-definition", name: TAG, declaration },
    ];
    const declarations = [describeElement(project, typescript)];
    return { schemaVersion: "1.0.0", modules: [{ kind: "javascript-module", path: MODULE, declarations, exports }] };
  } finally {
    api.close();
  }
}
