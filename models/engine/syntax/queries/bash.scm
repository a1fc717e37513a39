(comment) @comment
[(string) (raw_string) (ansi_c_string) (heredoc_body)] @string
(translated_string) @translates
[(simple_expansion) (expansion) (command_substitution) (arithmetic_expansion)] @code
; The unquoted words after `echo` are text too.
((command name: (command_name) @_command argument: (word) @string) (#any-of? @_command "echo"))

; Declarations. Another script may source this one, and a function sees its caller's locals, so there are no scopes.

(program) @visibility.by_name
(function_definition name: (_) @definition @function)
(function_definition body: (_) @body)
(variable_assignment name: (variable_name) @definition)
(declaration_command (variable_name) @definition)
(for_statement variable: (_) @definition)
((command name: (command_name) @_command argument: (word) @definition) (#any-of? @_command "read"))
(declaration_command "export") @visibility.environment
(command (variable_assignment) @visibility.environment)

; References

(word) @word
(command_name (word) @method)
((command name: (command_name) @_command . argument: (word) @method) (#any-of? @_command "trap" "unset" "type"))

; A command that a variable completes may be any function.
(command_name [(simple_expansion) (expansion) (string) (concatenation)] @computes_name)
(expansion . "!") @reads.globals

; Value flow: what consumes a string

(command name: (_) @name) @call @arguments
(redirected_statement body: (command name: (_) @name) (heredoc_redirect) @call @arguments)
(concatenation) @join
[(binary_expression) (case_item)] @compares
(case_item value: (_) @sought)
(variable_assignment name: (_) @name) @assigns
; What a command prints into a pipe, a file or a variable is read by a program, not by a person.
[(pipeline) (command_substitution) (process_substitution)] @captures_output
((redirected_statement (file_redirect destination: [(word) (string) (concatenation) (simple_expansion) (expansion)] @_file)) @captures_output
 (#not-any-of? @_file "/dev/stderr" "/dev/null" "/dev/tty"))
(heredoc_redirect [(file_redirect destination: [(word) (string) (concatenation) (simple_expansion) (expansion)]) (pipeline)]) @captures_output
