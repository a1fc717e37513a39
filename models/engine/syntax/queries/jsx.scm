; The tags that JavaScript and TSX share.

(jsx_text) @string
(jsx_element) @shows
(jsx_expression) @join
(jsx_attribute . (property_identifier) @name @keyword) @assigns
