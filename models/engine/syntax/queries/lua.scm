; Lua, which also serves as the example of a query file. ../captures.h explains each capture.
;
; A pattern is in tree-sitter's query syntax. `(a b: (c))` matches a node of the type a whose field b is of the type c.
; `(_)` is any named node, "text" is a keyword or sign, `[x y]` is either pattern, and a dot says that the node beside it
; is the first or last child, or that two are neighbours. `@name` captures the node before it. The grammar's package lists
; its types and fields in src/node-types.json.

; Regions. These correct the lexer.

(comment) @comment
(string) @string

; Scopes

; With the label @name, the `f` of `function f() end` belongs to the scope outside the function.
(function_declaration name: (_) @name) @scope.function
(function_definition) @scope.function
[(block) (for_statement) (repeat_statement)] @scope.block
; The locals of a `repeat` body are visible in its `until` condition.
(repeat_statement body: (_) @open)
(function_declaration body: (_) @body)

; Declarations

; The root node gives the visibility of the definitions outside all functions and blocks. Here, those are `local` ones.
(chunk) @visibility.file
(parameters) @parameters
(parameters name: (_) @definition)
(vararg_expression) @variadic
; `local a` and `local a = a + 1`. A name inside the @value does not refer to the new local.
(variable_declaration (variable_list name: (identifier) @definition))
(variable_declaration (assignment_statement (variable_list name: (identifier) @definition) (expression_list) @value))
(function_declaration "local" name: (identifier) @definition @function)
(for_numeric_clause name: (_) @definition)
(for_generic_clause (variable_list name: (identifier) @definition))
; `function f()` without `local`, `function m.f()` and `function m:f()` can be called from other projects.
(function_declaration . "function" name: (identifier) @exported)
(function_declaration name: [(dot_index_expression field: (_) @exported) (method_index_expression method: (_) @exported)])
; The `b` of `a.b = 1` and of `{b = 1}` is the key of a table, which may be read as a string or stored.
(assignment_statement (variable_list name: (dot_index_expression field: (_) @field)))
(field . name: (identifier) @field . "=")

; References. A plain identifier needs no capture, but the `b` of `a.b` and `a:b` must not be taken for a local.

(dot_index_expression field: (_) @member)
(method_index_expression method: (_) @member)

; Value flow: what consumes a string. In `log.warn("a" .. b)`, it goes through a @join and the @arguments to the @call, whose
; @name and @object say that people read it.

(function_call name: (identifier) @name) @call
(function_call name: [(dot_index_expression table: (_) @object field: (_) @name)
                      (method_index_expression table: (_) @object method: (_) @name)]) @call
(arguments) @arguments
[(parenthesized_expression) (expression_list)] @join
(binary_expression [".." "or"]) @join
; A string that is compared or is the key of a table is not safe to fix.
(binary_expression ["==" "~="]) @compares
(bracket_index_expression) @indexes
; An assigned string is followed on to the uses of the variable that @name labels.
(field name: (_) @name) @assigns
(assignment_statement (variable_list) @name) @assigns
(return_statement) @returns
; By custom, a function that fails returns nil and a message, as in `return nil, "text"`.
(return_statement (expression_list . [(nil) (false)] (_) @shown))
