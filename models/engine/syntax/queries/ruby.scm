(comment) @comment
[(string) (heredoc_body) (bare_string) (bare_symbol) (delimited_symbol) (character)] @string
(regex) @string @sought
(subshell) @string @runs
(interpolation) @code
(uninterpreted) @foreign
(heredoc_beginning) @opens_here_document
(heredoc_body) @here_document

; Scopes

(method name: (_) @name @definition @function) @scope.function @closed @unstored
(singleton_method name: (_) @name @definition @function) @scope.function @closed @unstored
[(block) (do_block) (lambda)] @scope.block
(class name: (_) @name @definition) @scope.class @closed
(module name: (_) @name @definition) @scope.class @closed
(superclass (_) @base)
((call !receiver method: (identifier) @_method arguments: (argument_list [(constant) (scope_resolution)] @base))
 (#any-of? @_method "include" "prepend"))
(method body: (_) @body)
(singleton_method body: (_) @body)
(class body: (_) @body)

; Declarations. A variable is local even outside a method, and a constant or a method never is.

[(method_parameters) (block_parameters) (lambda_parameters)] @parameters
(method_parameters (identifier) @definition)
(block_parameters (identifier) @definition)
(lambda_parameters (identifier) @definition)
(destructured_parameter (identifier) @definition)
(optional_parameter name: (_) @definition)
(splat_parameter name: (_) @definition) @variadic
(hash_splat_parameter name: (_) @definition) @variadic @spread
(block_parameter name: (_) @definition)
(keyword_parameter name: (_) @definition @nameable)
(assignment left: (identifier) @definition @local)
(operator_assignment left: (identifier) @definition @local)
(left_assignment_list (identifier) @definition @local)
(rest_assignment (identifier) @definition @local)
(exception_variable (identifier) @definition @local)
(for pattern: (identifier) @definition @local)
(assignment left: (constant) @definition @attached @visibility.exported)
(assignment left: [(instance_variable) (class_variable)] @definition @attached @visibility.internal)
(operator_assignment left: [(instance_variable) (class_variable)] @definition @attached @visibility.internal)
(left_assignment_list (instance_variable) @definition @attached @visibility.internal)
(method name: (_) @attached)
(singleton_method name: (_) @attached @visibility.exported)
(global_variable) @exported
[(simple_symbol) (hash_key_symbol)] @field
(argument_list (pair key: (hash_key_symbol) @keyword))

(program) @visibility.exported
(class name: (_) @visibility.exported)
(module name: (_) @visibility.exported)
((body_statement (identifier) @section @visibility.internal) (#any-of? @section "private"))
((body_statement (identifier) @section @visibility.exported) (#any-of? @section "public" "protected" "module_function"))
((call method: (identifier) @_method arguments: (argument_list (method) @visibility.internal)) (#any-of? @_method "private"))

; References

(call receiver: (_) method: (_) @member)
(call !receiver method: (_) @method)
(scope_resolution name: (_) @member)
[(instance_variable) (class_variable)] @member
(hash_splat_argument) @spread

; Reflection: what makes behaviour depend on the spelling of a name

((identifier) @reads.locals (#any-of? @reads.locals "binding" "eval" "local_variables"))
((identifier) @reads.members (#any-of? @reads.members "instance_variables" "instance_variable_get" "instance_variable_set" "to_yaml"))
((call receiver: (constant) @_object method: (_) @reads.members) (#any-of? @_object "Marshal" "YAML") (#any-of? @reads.members "dump"))
((call method: (_) @reads.own arguments: (argument_list . [(identifier) (string) (delimited_symbol) (call)]))
 (#any-of? @reads.own "send" "__send__" "method"))
; `/(?<name>a)/ =~ text` sets a local for each named group.
((binary left: (regex) @reads.locals operator: "=~") (#contains? @reads.locals "(?<" "(?'"))

; Value flow: what consumes a string

(call !receiver method: (_) @name) @call
(call receiver: (_) @object method: (_) @name) @call
(argument_list) @arguments
[(chained_string) (parenthesized_statements) (conditional) (interpolation)] @join
(binary operator: ["+" "%" "||"]) @join
(binary operator: "<<") @streams
(binary operator: ["==" "!=" "===" "=~" "!~"]) @compares
(pattern) @compares
(element_reference) @indexes
(pair key: (_) @name) @assigns
(assignment left: (_) @name) @assigns
(operator_assignment left: (_) @name) @assigns
(array) @list
(return) @returns
(method body: (body_statement) @returns)
