; What JavaScript and TypeScript share.

(comment) @comment
[(string) (template_string)] @string
(regex) @string @sought
(template_substitution) @code

; Scopes

(function_declaration name: (_) @name @definition @function) @scope.function
(generator_function_declaration name: (_) @name @definition @function) @scope.function
(method_definition name: (_) @name) @scope.function @unstored
[(function_expression) (generator_function) (arrow_function)] @scope.function
[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body)] @scope.block
(class_declaration name: (_) @name @definition) @scope.class
(class) @scope.class
[(statement_block) (class_body)] @body

; Declarations

(program) @visibility.script
[(import_statement) (export_statement)] @module
((call_expression function: (identifier) @module) (#any-of? @module "require"))
((member_expression object: (identifier) @module) (#any-of? @module "module" "exports"))
(export_statement) @visibility.exported
(class_body) @visibility.by_name
(private_property_identifier) @visibility.internal @hidden

(formal_parameters) @parameters
(variable_declaration (variable_declarator name: (identifier) @hoisted))
(variable_declarator name: (identifier) @definition)
(function_expression name: (identifier) @definition)
(arrow_function parameter: (identifier) @definition)
(catch_clause parameter: (identifier) @definition)
(for_in_statement kind: _ left: (identifier) @definition)
(assignment_pattern left: (identifier) @definition)
(array_pattern (identifier) @definition)
(pair_pattern value: (identifier) @definition)
(rest_pattern (identifier) @definition) @variadic
(object_pattern) @variadic
(labeled_statement label: (_) @definition)
(import_clause (identifier) @definition)
(namespace_import (identifier) @definition)
(import_specifier alias: (identifier) @definition)
(class_body (method_definition name: [(property_identifier) (private_property_identifier)] @definition @function))
(assignment_expression left: (member_expression object: (this) property: (_) @definition @attached @visibility.by_name))

; These are keys of an object, and so may become data, even where `{a}` also uses or defines a variable.
[(shorthand_property_identifier) (shorthand_property_identifier_pattern)] @field
(pair key: (property_identifier) @field)
(pair_pattern key: (property_identifier) @field)
(object (method_definition name: (property_identifier) @field))
(export_specifier (identifier) @exported)

; References

(member_expression property: (_) @member)
(import_specifier name: (identifier) @member)

; Reflection: what makes behaviour depend on the spelling of a name

(decorator) @attribute.next
(decorator [(identifier) (member_expression) (call_expression)] @annotation)
((call_expression function: (identifier) @reads.locals @reads.globals) (#any-of? @reads.locals "eval"))
(subscript_expression object: (this) index: [(identifier) (binary_expression) (template_string) (member_expression) (call_expression)]) @reads.own
(spread_element (this)) @reads.own
(for_in_statement right: (this) @reads.own)
((call_expression
  function: (member_expression object: (identifier) @_object property: (_) @reads.members)
  arguments: (arguments . [(identifier) (new_expression)]))
 (#any-of? @_object "JSON" "Object")
 (#any-of? @reads.members "stringify" "keys" "entries" "assign" "getOwnPropertyNames"))
((call_expression function: (member_expression object: (identifier) @_object) @reads.own arguments: (arguments . (this)))
 (#any-of? @_object "JSON" "Object"))
(with_statement "with" @reads.locals @reads.globals)
((member_expression object: (identifier) @names_itself property: (_) @_property) (#any-of? @_property "name"))
((member_expression object: (member_expression property: (_) @reads.globals) property: (_) @_property)
 (#any-of? @reads.globals "constructor")
 (#any-of? @_property "name"))

; Value flow: what consumes a string

(call_expression function: (identifier) @name) @call
(call_expression function: (member_expression object: (_) @object property: (_) @name)) @call
(new_expression constructor: (_) @name) @call
(call_expression function: (super) @name) @call
(arguments) @arguments
[(parenthesized_expression) (ternary_expression) (template_substitution)] @join
(binary_expression operator: ["+" "||" "??"]) @join
(binary_expression operator: ["==" "===" "!=" "!==" "in"]) @compares
(switch_case) @compares
(subscript_expression) @indexes
(pair key: (_) @name) @assigns
(variable_declarator name: (_) @name) @assigns
(assignment_expression left: (_) @name) @assigns
(augmented_assignment_expression left: (_) @name) @assigns
(array) @list
(return_statement) @returns
(throw_statement) @raises
