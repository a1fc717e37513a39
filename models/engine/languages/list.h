// Every language, one a line. language.cpp includes this list to declare the records and to make an array of them.
//
// To add a language:
// 1. Write a file in this folder with a lexer (codelexer.h) and a record (language.h), as kotlin.cpp does. The build
//    finds the file by itself.
// 2. Add a line here. STET_LANGUAGE(kotlin) refers to `extern const Language kotlinLanguage`.
// Its comments and strings are then checked, but fixes in strings and names are warned of until it has a grammar:
// 3. Pin the tree-sitter package in resources/grammars/package.json, add it to syntax/grammars.cmake, and name it
//    in the record's `grammars`.
// 4. Write syntax/queries/NAME.scm, as lua.scm does. syntax/captures.h explains what it can say.
// docs/architecture.md has the commands, and says which tests to extend.

// clang-format off
STET_LANGUAGE(asciiDoc)
STET_LANGUAGE(assembly)
STET_LANGUAGE(c)
STET_LANGUAGE(cmake)
STET_LANGUAGE(csharp)
STET_LANGUAGE(gettext)
STET_LANGUAGE(gherkin)
STET_LANGUAGE(go)
STET_LANGUAGE(html)
STET_LANGUAGE(ini)
STET_LANGUAGE(java)
STET_LANGUAGE(javaScript)
STET_LANGUAGE(json)
STET_LANGUAGE(kotlin)
STET_LANGUAGE(latex)
STET_LANGUAGE(lua)
STET_LANGUAGE(make)
STET_LANGUAGE(markdown)
STET_LANGUAGE(mdx)
STET_LANGUAGE(notebook)
STET_LANGUAGE(org)
STET_LANGUAGE(other)
STET_LANGUAGE(php)
STET_LANGUAGE(plainText)
STET_LANGUAGE(python)
STET_LANGUAGE(rest)
STET_LANGUAGE(roff)
STET_LANGUAGE(ruby)
STET_LANGUAGE(rust)
STET_LANGUAGE(scala)
STET_LANGUAGE(schema)
STET_LANGUAGE(shell)
STET_LANGUAGE(typeScript)
STET_LANGUAGE(typst)
STET_LANGUAGE(yaml)
