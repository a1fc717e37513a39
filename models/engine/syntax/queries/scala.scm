[(comment) (block_comment)] @comment
[(string) (interpolated_string) (character_literal)] @string
(interpolation) @code

; Scopes

(function_definition name: (_) @name @definition @function) @scope.function @unstored
(function_declaration name: (_) @name @definition @function) @scope.function @unstored
(lambda_expression) @scope.function
[(block) (indented_block) (case_clause) (for_expression)] @scope.block
(class_definition name: (_) @name @definition) @scope.class
(object_definition name: (_) @name @definition) @scope.class
(trait_definition name: (_) @name @definition) @scope.class
(enum_definition name: (_) @name @definition) @scope.class
(instance_expression (template_body) @scope.class)
(extends_clause type: (_) @base)
(function_definition body: (_) @body)
(template_body) @body

; Declarations

(parameters) @parameters
(parameter name: (_) @definition @nameable)
(class_parameter name: (_) @definition @visibility.exported type: (_) @type) @declaration
(binding name: (_) @definition)
(lambda_expression parameters: (identifier) @definition)
(val_definition pattern: (identifier) @definition)
(var_definition pattern: (identifier) @definition)
(val_declaration name: (_) @definition)
(var_declaration name: (_) @definition)
(type_definition name: (_) @definition)
(type_parameters name: (_) @definition)
(type_parameters) @template_parameters
(enumerator . (identifier) @definition)
; In a pattern, a name with a capital is a constant.
((tuple_pattern (identifier) @definition) (#is-lower-case? @definition))
((case_class_pattern pattern: (identifier) @definition) (#is-lower-case? @definition))
((case_clause pattern: (identifier) @definition) (#is-lower-case? @definition))
(typed_pattern pattern: (identifier) @definition)
(simple_enum_case name: (_) @field)

[(compilation_unit) (template_body)] @visibility.exported
(modifiers (access_modifier "private")) @modifier @visibility.internal
(modifiers "override") @modifier @visibility.override

; References

(field_expression field: (_) @member)
(import_declaration) @import
(import_declaration (identifier) @member)
(namespace_selectors (identifier) @member)
(arguments (assignment_expression left: (identifier) @keyword))

; Reflection: what makes behaviour depend on the spelling of a name

(annotation) @attribute
((annotation name: (_) @annotation) (#not-any-of? @annotation "tailrec" "inline" "deprecated" "volatile" "nowarn" "unused" "Test"))

; Value flow: what consumes a string

(call_expression function: (identifier) @name) @call
(call_expression function: (field_expression value: (_) @object field: (_) @name)) @call
(instance_expression . (_) @name) @call
(arguments) @arguments
[(parenthesized_expression) (if_expression) (interpolation)] @join
((interpolated_string_expression interpolator: (_) @_prefix) @join (#any-of? @_prefix "s" "f"))
((infix_expression operator: (_) @_operator) @join (#any-of? @_operator "+"))
((infix_expression operator: (_) @_operator) @compares (#any-of? @_operator "==" "!="))
(case_clause pattern: (_) @compared)
(val_definition pattern: (_) @name) @assigns
(var_definition pattern: (_) @name) @assigns
(assignment_expression left: (_) @name) @assigns
[(return_expression) (function_definition)] @returns
(throw_expression) @raises
