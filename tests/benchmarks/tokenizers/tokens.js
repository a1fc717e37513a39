// Prints the names, strings and comments that TypeScript's parser finds, for places.py.
const fs = require("fs");
const ts = require("typescript");

const { SyntaxKind } = ts;
const strings = new Set([
  SyntaxKind.StringLiteral, SyntaxKind.NoSubstitutionTemplateLiteral, SyntaxKind.TemplateHead, SyntaxKind.TemplateMiddle,
  SyntaxKind.TemplateTail, SyntaxKind.RegularExpressionLiteral, SyntaxKind.JsxText,
]);

for (const path of process.argv.slice(2)) {
  const text = fs.readFileSync(path, "utf8");
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const lines = [];
  const visit = (node) => {
    const children = node.getChildren(file).filter((child) => !ts.isJSDoc(child));
    children.forEach(visit);
    if (children.length > 0 || node.kind === SyntaxKind.SyntaxList) return;
    const start = node.getStart(file);
    if (text.slice(node.pos, start).trim()) lines.push(`${path} ${node.pos} ${start} comment`);
    if (ts.isIdentifier(node) || strings.has(node.kind))
      lines.push(`${path} ${start} ${node.end} ${ts.isIdentifier(node) ? "code" : "string"}`);
  };
  visit(file);
  console.log(lines.join("\n"));
}
