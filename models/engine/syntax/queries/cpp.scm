; inherits: c

(raw_string_literal) @string

; Scopes

(function_definition declarator: (reference_declarator (function_declarator declarator: (_) @name))) @scope.function
(function_definition declarator: [(operator_cast) (qualified_identifier)]) @scope.function
(declaration_list (function_definition declarator: (identifier)) @unknown)
(lambda_expression) @scope.function
[(for_range_loop) (if_statement) (while_statement) (switch_statement) (catch_clause)] @scope.block
(class_specifier name: (type_identifier) @name @definition body: (_)) @scope.class @visibility.file
(class_specifier name: [(qualified_identifier) (template_type)] @name body: (_)) @scope.class
(struct_specifier name: [(qualified_identifier) (template_type)] @name body: (_)) @scope.class
(base_class_clause [(type_identifier) (qualified_identifier) (template_type)] @base)

; Declarations

(optional_parameter_declaration type: (_) @type) @declaration
(optional_parameter_declaration declarator: (identifier) @definition)
(reference_declarator [(identifier) (field_identifier) (type_identifier)] @definition)
(variadic_declarator (identifier) @definition)
(structured_binding_declarator (identifier) @definition)
(for_range_loop declarator: (identifier) @definition)
(lambda_capture_initializer left: (identifier) @definition)
(alias_declaration name: (type_identifier) @definition) @visibility.file
(concept_definition name: (identifier) @definition) @visibility.file
(type_parameter_declaration (type_identifier) @definition)
(optional_type_parameter_declaration name: (type_identifier) @definition)
(variadic_type_parameter_declaration (type_identifier) @definition)
; The local in `Lock guard(mutex);` parses as the prototype of a function.
(compound_statement
 (declaration
  declarator: (function_declarator
    declarator: (identifier) @local
    parameters: (parameter_list . (parameter_declaration . [(type_identifier) (qualified_identifier)] .)))))
(template_parameter_list) @template_parameters
(namespace_definition name: (namespace_identifier) @definition)

(namespace_definition !name) @visibility.file
(declaration (type_qualifier "constexpr")) @visibility.file
; A constant has internal linkage, unless an `extern` declaration elsewhere says otherwise.
(translation_unit (declaration . (type_qualifier "const") declarator: (init_declarator declarator: (identifier))) @visibility.internal)
(declaration_list (declaration . (type_qualifier "const") declarator: (init_declarator declarator: (identifier))) @visibility.internal)
(class_specifier body: (_) @visibility.internal)
(access_specifier "private") @section @visibility.internal
(access_specifier ["public" "protected"]) @section @visibility.class
(field_declaration "virtual") @visibility.class
(function_definition "virtual") @visibility.class
(function_declarator (virtual_specifier)) @visibility.override

; The names in GoogleTest's `TEST(Suite, Name)` only label a report. The suite counts as the class of the test.
((function_definition
  declarator: (function_declarator
    declarator: (identifier) @_macro
    parameters: (parameter_list . (parameter_declaration) @object . (parameter_declaration type: (_) @test @subject))))
 (#any-of? @_macro "TEST" "TEST_F" "TEST_P" "TYPED_TEST"))
((function_definition
  declarator: (function_declarator
    declarator: (identifier) @_macro
    parameters: (parameter_list . (parameter_declaration type: (_) @test))))
 (#any-of? @_macro "TEST"))

; References

(qualified_identifier name: [(identifier) (type_identifier) (destructor_name) (template_function) (template_type)] @member)
(template_method name: (_) @member)
(dependent_name) @member
(field_initializer (field_identifier) @member)

; Value flow: what consumes a string

(call_expression function: [(qualified_identifier) (template_function)] @name) @call
(new_expression type: (_) @name) @call
(field_initializer (field_identifier) @name) @call
(declaration type: (_) @name declarator: (init_declarator value: (argument_list)) @call)
(binary_expression operator: "<<") @streams
(optional_parameter_declaration declarator: (_) @name) @assigns
(static_assert_declaration) @shows
(throw_statement) @raises
