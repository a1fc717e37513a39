; inherits: ecma, jsx

(class_heritage (_) @base)
(formal_parameters (identifier) @definition)
(field_definition property: (_) @definition @name) @assigns
