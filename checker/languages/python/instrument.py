"""Rewrites a program so that its containers are reached through the recorder. Lines and order of evaluation stay."""

import ast

from lab_recorder import METHODS

HOOKS = "_lab_"


def hook(name, *args):
    values = [arg if isinstance(arg, ast.AST) else ast.Constant(arg) for arg in args]
    return ast.Call(ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load()), values, [])


class Instrumenter(ast.NodeTransformer):
    def watched(self, name, container, line, *more):
        label = ast.unparse(container)[:40]
        return ast.copy_location(hook(name, self.visit(container), label, line, *more), container)

    def visit_Subscript(self, node):
        """`a[i][j]` becomes `_lab_.at(a, "a", line, 2)[i][j]`, whether it is read, written or deleted."""
        innermost, depth = node, 1
        node.slice = self.visit(node.slice)
        while isinstance(innermost.value, ast.Subscript):
            innermost, depth = innermost.value, depth + 1
            innermost.slice = self.visit(innermost.slice)
        is_read = isinstance(node.ctx, ast.Load)
        innermost.value = self.watched("reading" if is_read else "at", innermost.value, node.lineno, depth)
        return node

    def visit_Call(self, node):
        method = node.func
        if not (isinstance(method, ast.Attribute) and method.attr in METHODS):
            return self.generic_visit(node)
        node.func = self.watched("method", method.value, node.lineno, method.attr)
        node.args = [self.visit(arg) for arg in node.args]
        node.keywords = [self.visit(keyword) for keyword in node.keywords]
        return node

    def visit_For(self, node):
        source, node.iter = node.iter, ast.Constant(None)
        self.generic_visit(node)
        is_named = isinstance(source, (ast.Name, ast.Attribute))
        node.iter = self.watched("each", source, source.lineno) if is_named else self.visit(source)
        return node

    def visit_AnnAssign(self, node):
        node.target = self.visit(node.target)
        node.value = node.value and self.visit(node.value)
        return node

    def visit_arg(self, node):
        return node


def instrument(tree):
    return ast.fix_missing_locations(Instrumenter().visit(tree))
