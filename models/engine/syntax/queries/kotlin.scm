[(line_comment) (block_comment)] @comment
[(string_literal) (multiline_string_literal) (character_literal)] @string
(interpolation) @code

; Scopes

(function_declaration name: (_) @name @definition @function) @scope.function @unstored
[(lambda_literal) (anonymous_function) (secondary_constructor) (getter) (setter) (anonymous_initializer)] @scope.function
[(block) (for_statement) (catch_block) (when_expression)] @scope.block
(class_declaration name: (_) @name @definition) @scope.class
(object_declaration name: (_) @name @definition) @scope.class
(object_literal) @scope.class
(delegation_specifier [(user_type) @base (constructor_invocation (user_type) @base) (explicit_delegation . (user_type) @base)])
[(function_body) (class_body) (enum_class_body)] @body

; Declarations

(function_value_parameters) @parameters
(parameter . (identifier) @definition @nameable)
(class_parameter (identifier) @definition . ":" . (_) @type) @declaration
(variable_declaration (identifier) @definition)
(variable_declaration (user_type) @type) @declaration
(catch_block (identifier) @definition)
(setter (identifier) @definition)
(type_alias type: (_) @definition)
(type_parameter (identifier) @definition)
(type_parameters) @template_parameters
(enum_entry (identifier) @field)
(class_declaration (modifiers (class_modifier "data")) (primary_constructor (class_parameters (class_parameter (identifier) @field . ":"))))

[(source_file) (class_body) (enum_class_body)] @visibility.exported
; Callers can name a constructor's parameter, also if its property is private.
(class_parameter (identifier) @visibility.exported)
(modifiers (visibility_modifier ["private" "internal"])) @modifier @visibility.internal
(modifiers (member_modifier "override")) @modifier @visibility.override
(modifiers (property_modifier)) @modifier @unstored

; References

(navigation_expression (identifier) @member .)
(callable_reference (identifier) @member .)
(qualified_identifier (identifier) @member)
(value_argument . (identifier) @keyword . "=")

; Reflection: what makes behaviour depend on the spelling of a name

(modifiers) @attribute
((annotation [(user_type) @annotation (constructor_invocation (user_type) @annotation)])
 (#not-any-of? @annotation "Suppress" "Deprecated" "Test" "Throws" "OptIn" "Volatile" "Synchronized" "JvmStatic"
  "JvmOverloads" "BeforeTest" "AfterTest" "Before" "After" "Ignore"))
; The delegate in `val a by b` is told the name of its property. `lazy` is known to ignore it.
((property_declaration (variable_declaration) @prints_name (property_delegate) @_delegate) (#not-has-word? @_delegate "lazy"))
(import) @import

; Value flow: what consumes a string

(call_expression . (identifier) @name) @call
(call_expression . (navigation_expression . (_) @object (identifier) @name .)) @call
(call_expression . (call_expression . (identifier) @name) . (annotated_lambda)) @call
(constructor_invocation (user_type) @name) @call
(value_arguments) @arguments
(annotated_lambda) @trailing_argument
(value_argument . (identifier) @name . "=") @assigns
[(value_argument) (parenthesized_expression) (if_expression) (interpolation) (lambda_literal)] @join
(binary_expression operator: ["+" "?:"]) @join
(binary_expression operator: ["==" "!="]) @compares
(when_entry condition: (_) @compared)
(index_expression) @indexes
(property_declaration (variable_declaration . (identifier) @name)) @assigns
(assignment left: (_) @name) @assigns
[(return_expression) (function_body)] @returns
(throw_expression) @raises
