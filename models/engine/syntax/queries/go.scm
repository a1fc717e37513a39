(comment) @comment
[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @string

; Scopes

(function_declaration name: (_) @name @definition @function) @scope.function
(method_declaration name: (_) @name @definition @function) @scope.function
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @object)) name: (_) @subject @attached)
(func_literal) @scope.function
[(block) (for_statement) (if_statement) (expression_switch_statement) (type_switch_statement) (expression_case)
 (type_case) (default_case) (communication_case)] @scope.block
(type_spec name: (_) @name type: [(struct_type) (interface_type)]) @scope.class
(field_declaration !name type: (_) @base)
[(block) (field_declaration_list)] @body

; Declarations

(source_file) @visibility.by_name
(parameter_list) @parameters
(method_declaration receiver: (_) @receiver)
(parameter_declaration name: (identifier) @definition)
(parameter_declaration type: (_) @type) @declaration
(variadic_parameter_declaration name: (identifier) @definition)
(type_parameter_declaration name: (identifier) @definition)
(var_spec name: (identifier) @definition)
(var_spec name: (identifier) @subject value: (_) @value)
(const_spec (identifier) @definition)
(type_spec name: (_) @definition)
(type_alias name: (_) @definition)
(field_declaration name: (_) @definition @attached)
(method_elem name: (_) @definition @function @attached)
(short_var_declaration left: (expression_list (identifier) @definition) right: (_) @value)
(range_clause left: (expression_list (identifier) @definition) ":=" right: (_) @value)
(receive_statement left: (expression_list (identifier) @definition) ":=")
(type_switch_statement alias: (expression_list (identifier) @definition))
(labeled_statement label: (_) @definition @hoisted)
(import_spec name: (package_identifier) @definition) @visibility.file

; References

(selector_expression field: (_) @member)
(qualified_type name: (_) @member)
; In `T{a: 1}`, the `a` may be a struct's field or a variable as a map's key. Only the type tells, so a field is assumed.
(keyed_element . (literal_element (identifier) @member))

; In `func ExampleOpen()`, the part after "Example" has to be a name that the package declares.
((function_declaration name: (_) @prints_name) (#starts-with? @prints_name "Example"))

; Value flow: what consumes a string

(call_expression function: (identifier) @name) @call
(call_expression function: (selector_expression operand: (_) @object field: (_) @name)) @call
(type_conversion_expression) @join
(argument_list) @arguments
[(parenthesized_expression) (expression_list) (literal_element)] @join
(binary_expression operator: "+") @join
(binary_expression operator: ["==" "!="]) @compares
(expression_case) @compares
(index_expression) @indexes
(keyed_element . (_) @name) @assigns
(short_var_declaration left: (_) @name) @assigns
(assignment_statement left: (_) @name) @assigns
(var_spec . (identifier) @name) @assigns
(const_spec . (identifier) @name) @assigns
(return_statement) @returns
