(comment) @comment
[(string) (encapsed_string) (heredoc_body) (nowdoc_body)] @string
(shell_command_expression) @string @runs
[(variable_name) (member_access_expression) (member_call_expression) (subscript_expression)] @code
(text) @foreign

; Scopes

(function_definition name: (_) @name @definition @function) @scope.function
(method_declaration name: (_) @name @definition @function) @scope.function @unstored
[(anonymous_function) (arrow_function)] @scope.function
(class_declaration name: (_) @name @definition) @scope.class
(interface_declaration name: (_) @name @definition) @scope.class
(trait_declaration name: (_) @name @definition) @scope.class
(enum_declaration name: (_) @name @definition) @scope.class
(anonymous_class) @scope.class
(base_clause (_) @base)
(class_interface_clause (_) @base)
(use_declaration [(name) (qualified_name)] @base)
[(compound_statement) (declaration_list)] @body

; Declarations

(formal_parameters) @parameters
(simple_parameter name: (variable_name (name) @definition @nameable))
(variadic_parameter name: (variable_name (name) @definition))
(property_promotion_parameter name: (variable_name (name) @definition @attached @visibility.exported))
(property_element name: (variable_name (name) @definition))
(const_element . (name) @definition)
(enum_case name: (_) @field)
(assignment_expression left: (variable_name (name) @definition))
(reference_assignment_expression left: (variable_name (name) @definition))
(static_variable_declaration name: (variable_name (name) @definition))
(list_literal (variable_name (name) @definition))
(catch_clause name: (variable_name (name) @definition))
(foreach_statement "as" [(variable_name (name) @definition)
                         (by_ref (variable_name (name) @definition))
                         (pair (variable_name (name) @definition))])
(global_declaration (variable_name (name) @definition @outer))

[(program) (declaration_list)] @visibility.exported
((visibility_modifier) @modifier @visibility.internal (#any-of? @modifier "private"))
[(static_modifier)] @modifier @unstored
(const_declaration) @unstored

; References. A function, a class or a constant is never a variable of the same name.

(member_access_expression name: (name) @member)
(nullsafe_member_access_expression name: (name) @member)
(member_call_expression name: (name) @member)
(nullsafe_member_call_expression name: (name) @member)
(scoped_call_expression name: (name) @member)
(scoped_property_access_expression name: (variable_name (name) @member))
(class_constant_access_expression (name) @member .)
(qualified_name (name) @member)
(name) @method
(variable_name (name) @variable)
(argument name: (name) @keyword)
(variadic_unpacking) @spread

; Reflection: what makes behaviour depend on the spelling of a name

(attribute_list) @attribute
(attribute . (_) @annotation)
[(dynamic_variable_name) (include_expression) (include_once_expression) (require_expression) (require_once_expression)] @reads.locals
((function_call_expression function: (name) @reads.locals) (#any-of? @reads.locals "compact" "extract" "eval" "get_defined_vars"))
((function_call_expression function: (name) @reads.members arguments: (arguments . (_) @_object))
 (#any-of? @reads.members "get_object_vars" "serialize" "var_export")
 (#not-any-of? @_object "$this"))
((function_call_expression function: (name) @reads.fields arguments: (arguments . (_) @_object))
 (#any-of? @reads.fields "get_object_vars" "serialize" "var_export")
 (#any-of? @_object "$this"))
((member_access_expression object: (_) @_object name: [(variable_name) (binary_expression) (encapsed_string)] @reads.fields)
 (#any-of? @_object "$this"))
((member_call_expression object: (_) @_object name: [(variable_name) (binary_expression) (encapsed_string)] @reads.own)
 (#any-of? @_object "$this"))

; Value flow: what consumes a string

(function_call_expression function: (_) @name) @call
(member_call_expression object: (_) @object name: (_) @name) @call
(scoped_call_expression scope: (_) @object name: (_) @name) @call
(object_creation_expression . [(name) (qualified_name)] @name) @call
(arguments) @arguments
(argument name: (_) @name) @assigns
[(argument) (parenthesized_expression) (conditional_expression) (heredoc) (nowdoc) (sequence_expression)] @join
(binary_expression operator: ["." "??"]) @join
(binary_expression operator: ["==" "===" "!=" "!=="]) @compares
[(case_statement) (match_condition_list)] @compares
(subscript_expression) @indexes
(array_element_initializer . (_) @name . "=>") @assigns
(assignment_expression left: (_) @name) @assigns
(augmented_assignment_expression left: (_) @name) @assigns
(const_element . (name) @name) @assigns
(property_element name: (_) @name) @assigns
(return_statement) @returns
[(echo_statement) (print_intrinsic) (exit_statement)] @shows
(throw_expression) @raises
