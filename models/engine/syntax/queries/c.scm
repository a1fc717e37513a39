; C, and what C++ shares with it. Directives are blanked before the parse, and preprocessor.cpp reads them.

(comment) @comment
[(string_literal) (char_literal)] @string

; Scopes

(function_definition declarator: (function_declarator declarator: (_) @name)) @scope.function
(function_definition declarator: (pointer_declarator declarator: (function_declarator declarator: (_) @name))) @scope.function
(function_definition declarator: (pointer_declarator declarator: (pointer_declarator))) @scope.function
; A macro that opens a block parses as a function without parameters. It may really open a class, so it is not trusted.
(translation_unit (function_definition declarator: (identifier)) @unknown)
[(compound_statement) (for_statement)] @scope.block
(struct_specifier name: (type_identifier) @name @definition body: (_)) @scope.class @visibility.file
(union_specifier name: (type_identifier) @name @definition body: (_)) @scope.class @visibility.file
(struct_specifier !name body: (_)) @scope.class
(union_specifier !name body: (_)) @scope.class
[(compound_statement) (field_declaration_list) (enumerator_list)] @body

; Declarations

(declaration type: (_) @type) @declaration
(field_declaration type: (_) @type) @declaration
(parameter_declaration type: (_) @type) @declaration
(parameter_list) @parameters

(declaration declarator: (identifier) @definition)
(parameter_declaration declarator: (identifier) @definition)
(init_declarator declarator: (identifier) @definition)
(field_declaration declarator: (field_identifier) @definition)
(type_definition declarator: (type_identifier) @definition)
(pointer_declarator declarator: [(identifier) (field_identifier) (type_identifier)] @definition)
(array_declarator declarator: [(identifier) (field_identifier) (type_identifier)] @definition)
(function_declarator declarator: [(identifier) (field_identifier) (type_identifier)] @definition @function)
(enumerator name: (identifier) @definition)
(enum_specifier name: (type_identifier) @definition body: (_))
(labeled_statement label: (statement_identifier) @definition @hoisted)
(declaration declarator: (function_declarator parameters: (parameter_list))) @prototype
(declaration declarator: (pointer_declarator declarator: (function_declarator))) @prototype

(translation_unit) @visibility.linked
(field_declaration_list) @visibility.class
[(type_definition) (enum_specifier)] @visibility.file
(declaration (storage_class_specifier "static")) @visibility.file
(function_definition (storage_class_specifier "static")) @visibility.file
(declaration (storage_class_specifier "extern")) @extern

; References

(field_expression argument: (_) @object field: (field_identifier) @member @subject)
(field_designator (field_identifier) @member)

; Value flow: what consumes a string

(call_expression function: (identifier) @name) @call
(call_expression function: (field_expression argument: (_) @object field: (_) @name)) @call
(argument_list) @arguments
[(concatenated_string) (parenthesized_expression) (conditional_expression) (cast_expression)] @join
(binary_expression operator: "+") @join
(binary_expression operator: ["==" "!="]) @compares
(subscript_expression) @indexes
(gnu_asm_expression) @runs
(init_declarator declarator: (_) @name) @assigns
(assignment_expression left: (_) @name) @assigns
(initializer_pair designator: (_) @name) @assigns
(initializer_list) @list
(return_statement) @returns
