[(line_comment) (block_comment)] @comment
[(string_literal) (raw_string_literal) (char_literal)] @string

; Scopes

(function_item name: (_) @name @definition @function) @scope.function
(function_signature_item name: (_) @name @definition @function) @scope.function
(closure_expression) @scope.function
[(block) (match_arm) (for_expression) (if_expression) (while_expression)] @scope.block
(struct_item name: (_) @name @definition) @scope.class
(union_item name: (_) @name @definition) @scope.class
(enum_item name: (_) @name @definition) @scope.class
(trait_item name: (_) @name @definition) @scope.class
(impl_item type: (_) @name) @scope.class
(macro_rule) @scope.function
[(block) (field_declaration_list) (enum_variant_list) (declaration_list)] @body

; Declarations

[(parameters) (closure_parameters)] @parameters
(parameter pattern: (identifier) @definition type: (_) @type) @declaration
(closure_parameters (identifier) @definition)
(let_declaration pattern: (identifier) @definition)
(let_declaration pattern: (identifier) @subject value: (_) @value)
(for_expression pattern: (identifier) @definition value: (_) @value)
(mut_pattern (identifier) @definition)
(ref_pattern (identifier) @definition)
(reference_pattern (identifier) @definition)
(captured_pattern . (identifier) @definition)
; In a pattern that can fail, a name with a capital is a constant or a variant.
((tuple_pattern (identifier) @definition) (#is-lower-case? @definition))
((tuple_struct_pattern "(" (identifier) @definition) (#is-lower-case? @definition))
((slice_pattern (identifier) @definition) (#is-lower-case? @definition))
((match_pattern . (identifier) @definition) (#is-lower-case? @definition))
((field_pattern pattern: (identifier) @definition) (#is-lower-case? @definition))
(field_pattern name: (shorthand_field_identifier) @definition @member)
(token_binding_pattern name: (_) @definition)
(const_item name: (_) @definition)
(static_item name: (_) @definition)
(type_item name: (_) @definition)
(associated_type name: (_) @definition)
(mod_item name: (_) @definition)
(macro_definition name: (_) @definition)
(field_declaration name: (_) @definition type: (_) @type) @declaration
(enum_variant name: (_) @definition)
(type_parameter name: (_) @definition)
(type_parameters) @template_parameters
(use_as_clause alias: (_) @definition)

[(source_file) (declaration_list) (field_declaration_list)] @visibility.internal
((visibility_modifier) @modifier @visibility.exported (#any-of? @modifier "pub"))
(enum_item (visibility_modifier) @_public body: (_) @visibility.exported (#any-of? @_public "pub"))
(enum_item (visibility_modifier) @_public body: (_ (enum_variant body: (_) @visibility.exported)) (#any-of? @_public "pub"))
(trait_item (visibility_modifier) @_public body: (_) @visibility.exported (#any-of? @_public "pub"))
(impl_item trait: (_) body: (_) @visibility.override)
(foreign_mod_item body: (_) @visibility.override)

; References

(field_expression value: (_) @object field: (_) @member @subject)
(scoped_identifier name: (_) @member)
(scoped_type_identifier name: (_) @member)
(use_list (identifier) @member)
(field_initializer field: (_) @member)
(shorthand_field_initializer (identifier) @member)
(field_pattern name: (field_identifier) @member)
(token_tree ["." "::"] . (identifier) @member)

; Reflection: what makes behaviour depend on the spelling of a name

(attribute_item) @attribute.next
((attribute . [(identifier) @annotation (scoped_identifier name: (_) @annotation)])
 (#not-any-of? @annotation
  "derive" "cfg" "cfg_attr" "test" "allow" "warn" "deny" "expect" "inline" "cold" "must_use" "doc" "repr" "non_exhaustive"
  "track_caller" "deprecated" "should_panic" "ignore" "default" "skip" "main"))
((attribute . (identifier) @_name arguments: (token_tree (identifier) @annotation))
 (#any-of? @_name "derive")
 (#not-any-of? @annotation "Debug" "Clone" "Copy" "PartialEq" "Eq" "PartialOrd" "Ord" "Hash" "Default"))
((attribute arguments: (token_tree (identifier) @_name . (token_tree (identifier) @annotation)))
 (#any-of? @_name "derive")
 (#not-any-of? @annotation "Debug" "Clone" "Copy" "PartialEq" "Eq" "PartialOrd" "Ord" "Hash" "Default"))
((macro_invocation macro: (_) @_name) @macro
 (#not-any-of? @_name
  "format" "format_args" "print" "println" "eprint" "eprintln" "write" "writeln" "vec" "matches" "dbg" "unreachable"
  "unimplemented" "todo" "cfg"))
((token_tree (identifier) @_name . "!" . (token_tree) @macro)
 (#not-any-of? @_name "format" "format_args" "vec" "matches" "cfg" "println" "eprintln" "write" "writeln"))
(macro_definition) @macro_definition
((token_tree (identifier) @stringifies) (#any-of? @stringifies "stringify" "paste" "concat_idents" "derive"))

; Value flow: what consumes a string

(call_expression function: [(identifier) (scoped_identifier)] @name) @call
(call_expression function: (field_expression value: (_) @object field: (_) @name)) @call
(macro_invocation macro: (_) @name) @call
(attribute . (_) @name) @call
(token_tree (identifier) @name . "!"? . (token_tree) @call)
[(arguments) (token_tree)] @arguments
[(parenthesized_expression) (reference_expression) (if_expression) (else_clause) (block) (match_arm) (match_block)
 (match_expression)] @join
(binary_expression operator: "+") @join
(binary_expression operator: ["==" "!="]) @compares
(match_pattern) @compares
(index_expression) @indexes
(let_declaration pattern: (_) @name) @assigns
(const_item name: (_) @name) @assigns
(static_item name: (_) @name) @assigns
(field_initializer field: (_) @name) @assigns
(assignment_expression left: (_) @name) @assigns
(array_expression) @list
[(return_expression) (function_item)] @returns
