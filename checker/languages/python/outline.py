"""What a program defines, and which of its top-level statements merely try those definitions out."""

import ast

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
ANY_NUMBER = 8


def parameters(arguments, skipped=0):
    names = [argument.arg for argument in arguments.posonlyargs + arguments.args][skipped:]
    required = max(0, len(names) - len(arguments.defaults))
    return {"params": names + [""] * (ANY_NUMBER if arguments.vararg else 0), "required": required}


def methods(owner):
    functions = [node for node in owner.body if isinstance(node, ast.FunctionDef)]
    needed = []
    for node in functions:
        if node.name == "__init__":
            taken = parameters(node.args, 1)
            needed = taken["params"][: taken["required"]]
    for node in functions:
        decorators = {getattr(decorator, "id", "") for decorator in node.decorator_list}
        is_static = decorators & {"staticmethod", "classmethod"}
        if not node.name.startswith("__"):
            taken = parameters(node.args, 0 if "staticmethod" in decorators else 1)
            made = {} if is_static else {"constructorParams": needed}
            yield {"name": node.name, "class": owner.name, "line": node.lineno, **made, **taken}


def definitions(tree):
    """The `Definition`s of judge/protocol.ts. A later one replaces an earlier one of its name."""
    found = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = [{"name": node.name, "line": node.lineno, **parameters(node.args)}]
        elif isinstance(node, ast.ClassDef):
            found[node.name] = list(methods(node))
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            name, value = node.targets[0].id, node.value
            if isinstance(value, ast.Lambda):
                found[name] = [{"name": name, "line": node.lineno, **parameters(value.args)}]
            elif isinstance(value, ast.Name) and value.id in found:
                found[name] = [{**known, "name": name} for known in found[value.id] if "class" not in known]
            elif isinstance(value, ast.Attribute) and isinstance(value.value, ast.Call):
                found[name] = [{"name": name, "line": node.lineno, "params": [""] * ANY_NUMBER, "required": 0}]
    return [definition for group in found.values() for definition in group]


def called_in(node):
    calls = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    return {getattr(callee, "id", None) or getattr(callee, "attr", None) for callee in calls}


def names_in(node, context):
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context)}


def without_own_calls(tree, name):
    """Leaves out the top-level statements that lead to a call of `name` or read input, and those that need them.

    They might never end, and what they leave behind would spoil our first case.
    """
    callers, count = {name, "input", "readline", "read"}, 0
    while count < len(callers):
        count = len(callers)
        callers |= {node.name for node in ast.walk(tree) if isinstance(node, DEFINITIONS) and called_in(node) & callers}

    statements = []
    for node in tree.body:
        is_main = isinstance(node, ast.If) and "__name__" in names_in(node.test, ast.Load)
        # A function may need a global that is set there.
        statements += [part for part in node.body if isinstance(part, ast.Assign)] if is_main else [node]

    tree.body, missing = [], set()
    for node in statements:
        is_definition = isinstance(node, DEFINITIONS) or isinstance(getattr(node, "value", None), ast.Lambda)
        if not is_definition and (called_in(node) & callers or names_in(node, ast.Load) & missing):
            missing |= names_in(node, ast.Store)
        else:
            missing -= names_in(node, ast.Store)
            tree.body.append(node)
    return tree
