(comment) @comment
(string) @string

; Scopes

(function_declaration name: (_) @name) @scope.function
(function_definition) @scope.function
[(block) (for_statement) (repeat_statement)] @scope.block
(repeat_statement body: (_) @open)
(function_declaration body: (_) @body)

; Declarations

(chunk) @visibility.file
(parameters) @parameters
(parameters name: (_) @definition)
(vararg_expression) @variadic
(variable_declaration (variable_list name: (identifier) @definition))
(variable_declaration (assignment_statement (variable_list name: (identifier) @definition) (expression_list) @value))
(function_declaration "local" name: (identifier) @definition @function)
(for_numeric_clause name: (_) @definition)
(for_generic_clause (variable_list name: (identifier) @definition))
(function_declaration . "function" name: (identifier) @exported)
(function_declaration name: [(dot_index_expression field: (_) @exported) (method_index_expression method: (_) @exported)])
(assignment_statement (variable_list name: (dot_index_expression field: (_) @field)))
(field . name: (identifier) @field . "=")

; References

(dot_index_expression field: (_) @member)
(method_index_expression method: (_) @member)

; What holds a string

(function_call name: (identifier) @name) @call
(function_call name: [(dot_index_expression table: (_) @object field: (_) @name)
                      (method_index_expression table: (_) @object method: (_) @name)]) @call
(arguments) @arguments
[(parenthesized_expression) (expression_list)] @join
(binary_expression [".." "or"]) @join
(binary_expression ["==" "~="]) @compares
(bracket_index_expression) @indexes
(field name: (_) @name) @assigns
(assignment_statement (variable_list) @name) @assigns
(return_statement) @returns
; By custom, a function that fails returns nil and a message.
(return_statement (expression_list . [(nil) (false)] (_) @shown))
