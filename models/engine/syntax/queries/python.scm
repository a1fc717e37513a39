(comment) @comment
(string) @string
(interpolation) @code

; A string that stands alone as a statement is documentation, and so is one that is attached as such.
(expression_statement . (string) @comment .)
((assignment left: [(identifier) @_target (attribute attribute: (identifier) @_target)] right: (string) @comment)
 (#any-of? @_target "__doc__"))
((call
  function: [(identifier) @_function (attribute attribute: (identifier) @_function)]
  arguments: (argument_list (string) @documents))
 (#has-word? @_function "docstr" "docstring" "newdoc" "doc"))
((keyword_argument name: (identifier) @_name value: (string) @documents) (#has-word? @_name "docstr" "docstring"))
((assignment left: (identifier) @_name right: (string) @documents) (#has-word? @_name "docstr" "docstring"))

; Scopes

(function_definition name: (identifier) @name @definition @function) @scope.function @unstored
(lambda) @scope.function
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope.block
(class_definition name: (identifier) @name @definition) @scope.class
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript) (call)] @base))
(function_definition body: (_) @body)
(class_definition body: (_) @body)

; Declarations

(module) @visibility.by_name
[(parameters) (lambda_parameters)] @parameters
(parameters (identifier) @definition @nameable)
(lambda_parameters (identifier) @definition)
(default_parameter name: (identifier) @definition @nameable value: (_) @value)
(typed_parameter . (identifier) @definition @nameable)
(typed_default_parameter name: (identifier) @definition @nameable value: (_) @value)
(list_splat_pattern (identifier) @definition) @variadic
(dictionary_splat_pattern (identifier) @definition) @variadic @spread
(assignment left: (identifier) @definition)
(pattern_list (identifier) @definition)
(tuple_pattern (identifier) @definition)
(list_pattern (identifier) @definition)
(for_statement left: (identifier) @definition)
(for_in_clause left: (identifier) @definition)
(named_expression name: (identifier) @definition @hoisted)
(as_pattern_target (identifier) @definition)
(as_pattern_target (tuple (identifier) @definition))
(aliased_import alias: (identifier) @definition)
((assignment left: (attribute object: (identifier) @_self attribute: (identifier) @definition @attached))
 (#any-of? @_self "self" "cls"))
((pattern_list (attribute object: (identifier) @_self attribute: (identifier) @definition @attached))
 (#any-of? @_self "self" "cls"))

; pytest finds a fixture by the name of a test's parameter.
((function_definition name: (identifier) @_name parameters: (_) @visibility.override) (#starts-with? @_name "test"))

; References

(attribute attribute: (identifier) @member)
(dotted_name (identifier) @member)
(global_statement (identifier) @definition @outer)
(nonlocal_statement (identifier) @definition @outer)
(keyword_argument name: (identifier) @keyword)
(dictionary_splat) @spread

; Reflection: what makes behaviour depend on the spelling of a name

(decorator) @attribute.next
((decorator [(identifier) @annotation
             (attribute attribute: (identifier) @annotation)
             (call function: [(identifier) @annotation (attribute attribute: (identifier) @annotation)])])
 (#not-any-of? @annotation
  "staticmethod" "classmethod" "property" "setter" "getter" "deleter" "abstractmethod" "override" "overload" "final"
  "wraps" "contextmanager" "asynccontextmanager" "lru_cache" "cache" "cached_property" "total_ordering" "skip" "skipIf"
  "skipUnless" "skipif" "xfail" "expectedFailure"))
((call function: (identifier) @reads.locals) (#any-of? @reads.locals "locals"))
((call function: (identifier) @reads.locals arguments: (argument_list . ")")) (#any-of? @reads.locals "vars"))
((call function: (identifier) @reads.globals) (#any-of? @reads.globals "globals"))
; `eval` and `exec` see the caller's names unless they are given a namespace. Passing None is the same as passing nothing.
((call function: (identifier) @reads.locals @reads.globals arguments: (argument_list . (_) .))
 (#any-of? @reads.locals "eval" "exec"))
((call function: (identifier) @reads.locals @reads.globals arguments: (argument_list [(none) (keyword_argument) (comment)]))
 (#any-of? @reads.locals "eval" "exec"))
((call function: (identifier) @reads.members arguments: (argument_list (_) @_object))
 (#any-of? @reads.members "vars" "dir")
 (#not-any-of? @_object "self"))
((call function: (identifier) @reads.fields arguments: (argument_list (_) @_object))
 (#any-of? @reads.fields "vars")
 (#any-of? @_object "self"))
((call function: (identifier) @reads.own arguments: (argument_list (_) @_object))
 (#any-of? @reads.own "dir")
 (#any-of? @_object "self"))
((attribute object: (_) @_object attribute: (identifier) @reads.members)
 (#any-of? @reads.members "__dict__")
 (#not-any-of? @_object "self"))
((attribute object: (_) @_object attribute: (identifier) @reads.fields)
 (#any-of? @reads.fields "__dict__")
 (#any-of? @_object "self"))
((call
  function: (identifier) @reads.own
  arguments: (argument_list . (identifier) @_self . [(identifier) (binary_operator) (call) (attribute) (subscript) (string (interpolation))]))
 (#any-of? @reads.own "getattr" "setattr" "hasattr")
 (#any-of? @_self "self" "cls"))
((attribute object: (identifier) @prints_name attribute: (_) @_attribute) (#any-of? @_attribute "__name__" "__qualname__"))
(interpolation expression: (_) @prints_name "=")
((assignment
  left: (attribute attribute: (identifier) @mirror @subject)
  right: (attribute object: (identifier) @object attribute: (identifier) @_source))
 (#eq? @mirror @_source)
 (#not-any-of? @object "self" "cls" "other"))

; Value flow: what consumes a string

(call function: (identifier) @name) @call
(call function: (attribute object: (_) @object attribute: (identifier) @name)) @call
(argument_list) @arguments
[(concatenated_string) (parenthesized_expression) (conditional_expression) (boolean_operator) (interpolation)] @join
(binary_operator operator: ["+" "%"]) @join
(comparison_operator) @compares
(comparison_operator . (_) @sought ["in" "not in"])
(case_pattern) @compares
(subscript) @indexes
(pair key: (_) @name) @assigns
(keyword_argument name: (_) @name) @assigns
(default_parameter name: (_) @name) @assigns
(typed_default_parameter name: (_) @name) @assigns
(assignment left: (_) @name) @assigns
(augmented_assignment left: (_) @name) @assigns
[(list) (tuple)] @list
(return_statement) @returns
[(assert_statement) (print_statement)] @shows
(raise_statement) @raises
