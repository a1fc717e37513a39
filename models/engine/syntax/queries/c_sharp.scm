(comment) @comment
(preproc_region content: (_) @comment)
(preproc_endregion content: (_) @comment)
[(string_literal) (verbatim_string_literal) (raw_string_literal) (interpolated_string_expression) (character_literal)] @string
(preproc_error (preproc_arg) @string) @shows
(preproc_warning (preproc_arg) @string) @shows
(interpolation) @code

; Scopes

(method_declaration name: (_) @name @definition @function) @scope.function
(local_function_statement name: (_) @name @definition @function) @scope.function
(constructor_declaration name: (_) @name) @scope.function
(delegate_declaration name: (_) @name @definition) @scope.function
[(lambda_expression) (anonymous_method_expression) (accessor_declaration) (operator_declaration) (indexer_declaration)
 (conversion_operator_declaration) (destructor_declaration)] @scope.function
[(block) (for_statement) (foreach_statement) (catch_clause) (using_statement) (switch_body) (switch_expression_arm)
 (query_expression) (arrow_expression_clause)] @scope.block
(class_declaration name: (_) @name @definition) @scope.class
(struct_declaration name: (_) @name @definition) @scope.class
(interface_declaration name: (_) @name @definition) @scope.class
(record_declaration name: (_) @name @definition) @scope.class
(enum_declaration name: (_) @name @definition) @scope.class
(base_list [(identifier) (qualified_name) (generic_name)] @base)
[(block) (declaration_list) (arrow_expression_clause)] @body

; Declarations

(parameter_list) @parameters
(parameter name: (_) @definition @nameable)
(parameter type: (_) @type) @declaration
(parameter_list name: (_) @definition @nameable)
(implicit_parameter) @definition
(variable_declaration type: (_) @type) @declaration
(variable_declarator name: (_) @definition)
(property_declaration type: (_) @type name: (_) @definition) @declaration
(event_declaration name: (_) @definition)
(tuple_pattern name: (_) @definition)
(foreach_statement left: (identifier) @definition)
(declaration_expression name: (_) @definition)
(declaration_pattern name: (_) @definition)
(catch_declaration name: (_) @definition)
(from_clause name: (_) @definition)
(type_parameter name: (_) @definition)
(type_parameter_list) @template_parameters
(enum_member_declaration name: (_) @field)
(record_declaration (parameter_list (parameter name: (_) @field)))
(anonymous_object_creation_expression [(identifier) @field (member_access_expression name: (_) @field)])

[(compilation_unit) (declaration_list)] @visibility.internal
(interface_declaration body: (_) @visibility.exported)
(modifier ["public" "protected" "extern" "partial"]) @modifier @visibility.exported
(modifier "override") @modifier @visibility.override
(modifier ["static" "const"]) @modifier @unstored
(method_declaration) @unstored
(explicit_interface_specifier) @modifier @visibility.override

; References

(member_access_expression expression: (_) @object name: (_) @member @subject)
(member_access_expression name: (_) @member)
(member_binding_expression name: (_) @member)
(qualified_name name: (_) @member)
(initializer_expression (assignment_expression left: (identifier) @member))
(argument name: (_) @keyword)
(attribute_argument name: (_) @member)

; Reflection: what makes behaviour depend on the spelling of a name

(attribute_list) @attribute
((attribute name: (_) @annotation)
 (#not-any-of? @annotation "Obsolete" "Fact" "Theory" "InlineData" "Test" "TestCase" "TestMethod" "TestClass"
  "TestFixture" "MethodImpl" "NotNull" "NotNullWhen" "MaybeNull" "SuppressMessage" "Pure" "ThreadStatic"))
((invocation_expression function: (identifier) @_function arguments: (_) @prints_name) (#any-of? @_function "nameof"))
(using_directive) @import

; Value flow: what consumes a string

(invocation_expression function: [(identifier) (generic_name)] @name) @call
(invocation_expression function: (member_access_expression expression: (_) @object name: (_) @name)) @call
(invocation_expression function: (conditional_access_expression condition: (_) @object (member_binding_expression name: (_) @name))) @call
(object_creation_expression type: (_) @name) @call
(attribute name: (_) @name) @call
[(argument_list) (attribute_argument_list)] @arguments
(argument name: (_) @name) @assigns
[(argument) (attribute_argument) (parenthesized_expression) (conditional_expression) (interpolation)] @join
(binary_expression operator: ["+" "??"]) @join
(binary_expression operator: ["==" "!="]) @compares
(constant_pattern) @compares
(bracketed_argument_list) @indexes
(variable_declarator name: (_) @name) @assigns
(assignment_expression left: (_) @name) @assigns
[(return_statement) (arrow_expression_clause)] @returns
[(throw_statement) (throw_expression)] @raises
