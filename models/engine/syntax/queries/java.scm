[(line_comment) (block_comment)] @comment
[(string_literal) (character_literal)] @string

; Scopes

(method_declaration name: (_) @name @definition @function) @scope.function
(constructor_declaration name: (_) @name) @scope.function
[(lambda_expression) (compact_constructor_declaration) (static_initializer)] @scope.function
[(block) (for_statement) (enhanced_for_statement) (catch_clause) (try_with_resources_statement) (switch_block)] @scope.block
(class_declaration name: (_) @name @definition) @scope.class
(interface_declaration name: (_) @name @definition) @scope.class
(enum_declaration name: (_) @name @definition) @scope.class
(record_declaration name: (_) @name @definition) @scope.class
(annotation_type_declaration name: (_) @name @definition) @scope.class
(object_creation_expression (class_body) @scope.class)
(superclass (_) @base)
(type_list (_) @base)
[(block) (class_body) (constructor_body) (interface_body) (enum_body)] @body

; Declarations

(formal_parameters) @parameters
(formal_parameter type: (_) @type name: (_) @definition) @declaration
(local_variable_declaration type: (_) @type) @declaration
(field_declaration type: (_) @type) @declaration
(variable_declarator name: (_) @definition)
(catch_formal_parameter name: (_) @definition)
(enhanced_for_statement name: (_) @definition)
(resource name: (_) @definition)
(instanceof_expression name: (_) @definition)
(type_pattern (identifier) @definition)
(lambda_expression parameters: (identifier) @definition)
(inferred_parameters (identifier) @definition)
(type_parameter . (type_identifier) @definition)
(type_parameters) @template_parameters
(labeled_statement (identifier) @definition)
(annotation_type_element_declaration name: (_) @definition @function)
(enum_constant name: (_) @field)
(record_declaration parameters: (formal_parameters (formal_parameter name: (_) @field)))

[(program) (class_body) (enum_body)] @visibility.internal
[(interface_body) (annotation_type_body)] @visibility.exported
(modifiers ["public" "protected" "native"]) @modifier @visibility.exported
(modifiers ["static" "transient"]) @modifier @unstored
(method_declaration (modifiers "private")) @unstored
((modifiers (marker_annotation name: (_) @_name)) @modifier @visibility.override (#any-of? @_name "Override"))
(object_creation_expression (class_body (method_declaration (modifiers) @modifier @visibility.override)))

; References

(field_access object: (_) @object field: (identifier) @member @subject)
(method_invocation object: (_) @object name: (_) @member @subject)
(method_invocation !object name: (_) @method)
(method_reference "::" (identifier) @member)
(scoped_identifier name: (_) @member)
(scoped_type_identifier "." (type_identifier) @member)
(element_value_pair key: (_) @member)

; Reflection: what makes behaviour depend on the spelling of a name

(modifiers) @attribute
([(annotation name: (_) @annotation) (marker_annotation name: (_) @annotation)]
 (#not-any-of? @annotation
  "Override" "Deprecated" "SuppressWarnings" "SafeVarargs" "FunctionalInterface" "Nullable" "NonNull" "Nonnull" "NotNull"
  "CheckForNull" "VisibleForTesting" "CanIgnoreReturnValue" "CheckReturnValue" "GuardedBy" "Immutable" "ThreadSafe"
  "Test" "ParameterizedTest" "ValueSource" "CsvSource" "DisplayName" "Disabled" "Ignore" "Timeout" "Nested" "Before"
  "After" "BeforeEach" "AfterEach" "BeforeAll" "AfterAll" "BeforeClass" "AfterClass"))
; The name of a test only labels a report, whatever runs its class.
((method_declaration (modifiers . (marker_annotation name: (_) @_annotation) .) name: (_) @test) (#any-of? @_annotation "Test"))
(import_declaration) @import
((type_list (type_identifier) @stores_fields) (#any-of? @stores_fields "Serializable"))
((type_list (scoped_type_identifier) @stores_fields) (#any-of? @stores_fields "java.io.Serializable"))
((superclass (type_identifier) @stores_fields) (#has-word? @stores_fields "exception" "error" "throwable"))
((method_invocation name: (_) @reads.members) (#starts-with? @reads.members "getDeclared"))

; Value flow: what consumes a string

(method_invocation !object name: (_) @name) @call
(method_invocation object: (_) @object name: (_) @name) @call
(object_creation_expression type: (_) @name) @call
(explicit_constructor_invocation constructor: (_) @name) @call
(annotation name: (_) @name) @call
[(argument_list) (annotation_argument_list)] @arguments
[(parenthesized_expression) (ternary_expression)] @join
(binary_expression operator: "+") @join
(binary_expression operator: ["==" "!="]) @compares
(switch_label) @compares
(variable_declarator name: (_) @name) @assigns
(assignment_expression left: (_) @name) @assigns
(element_value_pair key: (_) @name) @assigns
(array_initializer) @list
(return_statement) @returns
(assert_statement) @shows
(throw_statement) @raises
