; inherits: ecma

(abstract_class_declaration name: (_) @name @definition) @scope.class
(interface_declaration name: (_) @name @definition) @scope.class
(extends_clause value: (_) @base)
(implements_clause (_) @base)
(internal_module body: (_) @open)
(module body: (_) @open)
(ambient_declaration (statement_block) @open)
(type_parameters) @template_parameters

(required_parameter pattern: (identifier) @definition)
(optional_parameter pattern: (identifier) @definition)
(required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @attached @visibility.exported)
(optional_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @attached @visibility.exported)
(public_field_definition name: (_) @definition @name) @assigns
(abstract_method_signature name: (_) @definition @function)
(function_signature name: (_) @definition @function)
(type_alias_declaration name: (_) @definition)
(enum_declaration name: (_) @definition)
(type_parameter name: (_) @definition)

(property_signature name: (property_identifier) @field)
(method_signature name: (property_identifier) @field)
(enum_body (property_identifier) @field)
(enum_assignment name: (property_identifier) @field)
(nested_type_identifier name: (_) @member)

(ambient_declaration) @visibility.exported
(public_field_definition (accessibility_modifier "private")) @visibility.internal
(method_definition (accessibility_modifier "private")) @visibility.internal
(required_parameter (accessibility_modifier "private") pattern: (identifier) @visibility.internal)
(method_definition (override_modifier)) @visibility.override

(literal_type) @indexes
[(as_expression) (non_null_expression)] @join
