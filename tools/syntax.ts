import ts from "typescript";

/** Every node of a TypeScript or JavaScript file. */
export function nodesOf(path: string, text: string): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  return nodes;
}

/** The strings that an expression can be, with `*` for each `${…}`. None, if it is only a variable. */
export function stringsOf(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node)) {
    return [[node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("*")];
  }
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(stringsOf);
  if (ts.isParenthesizedExpression(node)) return stringsOf(node.expression);
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap(stringsOf);
  if (!ts.isBinaryExpression(node)) return [];
  const { kind } = node.operatorToken;
  if (kind === ts.SyntaxKind.AmpersandAmpersandToken) return stringsOf(node.right);
  return kind === ts.SyntaxKind.QuestionQuestionToken ? [node.left, node.right].flatMap(stringsOf) : [];
}

export function callsTo(nodes: readonly ts.Node[], name: string): ts.CallExpression[] {
  return nodes.filter(ts.isCallExpression).filter(({ expression }) => expression.getText() === name);
}

/** The strings given to every property or variable of this name. */
export function assignedTo(nodes: readonly ts.Node[], name: string): string[] {
  return nodes
    .filter((node) => ts.isPropertyAssignment(node) || ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node))
    .flatMap((node) => (node.name.getText() === name ? stringsOf(node.initializer) : []));
}
